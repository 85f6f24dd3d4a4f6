module pxx

go 1.26
