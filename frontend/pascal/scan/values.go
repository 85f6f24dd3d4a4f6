package scan

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// {$I %NAME%}, which stands for a value.

var timeParts = [...]string{"dateyear", "datemonth", "dateday", "timehour", "timeminute", "timesecond"}

// includeValue is {$I %NAME%}.
func (s *Scanner) includeValue(name string, pos source.Pos) {
	line, _, _ := s.file.Line(pos)
	number := line
	if part := slices.Index(timeParts[:], name); part >= 0 {
		now := s.config.Surroundings.BuildTime(pos)
		number = [...]int{now.Year, now.Month, now.Day, now.Hour, now.Minute, now.Second}[part]
	} else if name != "linenum" {
		s.injected = token.Token{Kind: token.Text, Literal: &token.Literal{Bytes: s.textValue(name, line, pos)}}
		return
	}
	s.injected = token.Token{Kind: token.Integer, Literal: &token.Literal{Int: uint64(number)}}
}

// textValue takes a name that it does not know for an environment variable's, in upper case as fpc does.
func (s *Scanner) textValue(name string, line int, pos source.Pos) string {
	switch name {
	case "file":
		return s.file.Name()
	case "currentroutine":
		return cmp.Or(s.Routine, "$main")
	case "line":
		return strconv.Itoa(line)
	case "date":
		now := s.config.Surroundings.BuildTime(pos)
		return fmt.Sprintf("%d/%02d/%02d", now.Year, now.Month, now.Day)
	case "time":
		return s.config.Surroundings.BuildTime(pos).TimeOfDay()
	case "fpcversion":
		return s.defines["fpc_version"] + "." + s.defines["fpc_release"] + "." + s.defines["fpc_patch"]
	case "fpcdate":
		return "2021/05/15" // of that version
	case "fpctarget", "fpctargetcpu":
		return strings.Replace(strings.Trim(s.defines["pxx_target"], "'"), "arm32", "arm", 1)
	case "fpctargetos":
		return "Linux"
	}
	value := s.config.Surroundings.Getenv(strings.ToUpper(name))
	if value == "" {
		s.log.Warnf(pos, "the environment variable %s has no value", strings.ToUpper(name))
	}
	return value
}
