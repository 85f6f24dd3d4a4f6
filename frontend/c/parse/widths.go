package parse

import (
	"slices"

	"pxx/frontend/source"
)

// On a 32-bit target a few types are wider in the bundled headers than in the system's. That is a unit's own
// affair, until it names one in a declaration that other units may repeat.

var wideTypes = []string{
	"time_t", "timeval", "timespec", "itimerval", "utimbuf", "rusage", "off_t", "fpos_t", "ino_t", "blkcnt_t", "rlim_t",
	"rlimit", "stat", "dirent", "flock",
}

// noteTypeName is told of each typedef name and tag that stands for a type.
func (p *parser) noteTypeName(name string, pos source.Pos) {
	if p.SharesWideType == nil || p.isStatic || p.InFunction() {
		return
	}
	if slices.Contains(wideTypes, name) && !p.log.Files.At(pos).Bundled {
		p.SharesWideType()
	}
}
