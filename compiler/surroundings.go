package compiler

import (
	"strconv"
	"strings"

	"pxx/compiler/host"
	"pxx/frontend/source"
)

// surroundings answers a source's questions about the time and the environment.
type surroundings struct {
	log *source.Log
	now int64 // in seconds since 1970
}

func (s surroundings) Getenv(name string) string { return host.Getenv(name) }

func (s surroundings) BuildTime(pos source.Pos) source.Moment { return s.moment(s.now, pos) }

func (s surroundings) FileTime(file *source.File, pos source.Pos) source.Moment {
	if changed, isKnown := host.ChangedAt(file.Path); isKnown {
		return s.moment(changed, pos)
	}
	return s.BuildTime(pos)
}

// moment gives a local time. For a build that can be repeated, SOURCE_DATE_EPOCH takes the place of any, in UTC.
func (s surroundings) moment(seconds int64, pos source.Pos) source.Moment {
	const endOfYear9999 = 253402300799
	epoch := host.Getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		return source.MomentAt(seconds + host.ZoneOffset(seconds))
	}
	seconds, err := strconv.ParseInt(strings.TrimLeft(epoch, " \t\n"), 10, 64)
	if err != nil || seconds < 0 || seconds > endOfYear9999 {
		s.log.Fatalf(pos, "SOURCE_DATE_EPOCH must be a number of seconds from 0 to %d, not '%s'", int64(endOfYear9999), epoch)
	}
	return source.MomentAt(seconds)
}

// readClock fixes the time of the build, unless that has been done.
func (o *Options) readClock() {
	if o.startedAt == 0 {
		o.startedAt = host.Nanoseconds() / 1e9
	}
}

func (c *compilation) surroundings() source.Surroundings { return surroundings{&c.log, c.startedAt} }
