{ The mathematics that the C library shares. }
