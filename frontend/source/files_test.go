package source

import (
	"strings"
	"testing"
)

func TestTotalSizeIsLimited(t *testing.T) {
	var log Log
	defer func() {
		if _, isAbort := recover().(Abort); !isAbort || !strings.Contains(log.String(), "larger than 1 GiB") {
			t.Errorf("no refusal after %d files: %s", len(log.Files.All()), log.String())
		}
	}()
	text := strings.Repeat(" ", 1<<20)
	for range MaxTotalSize/len(text) + 1 {
		log.AddFile("a.inc", text, NoPos)
	}
}
