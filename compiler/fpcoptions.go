package compiler

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"pxx/frontend/pascal/dialect"
)

// The options of fpc that pack several settings into one word, such as -S2hgic and -Criot.

// letter is one setting of such a word.
type letter struct {
	name byte
	on   bool   // no '-' follows it
	text string // the rest of the word, for a letter that takes a value
}

// letters makes the Set of a flag whose word holds any of the switches, and then at most one letter with a value.
func letters(switches, valued string, apply func(*Options, letter) error) func(*Options, string) error {
	return func(o *Options, word string) error {
		for word != "" {
			l := letter{name: word[0], on: true}
			word = word[1:]
			switch {
			case strings.IndexByte(valued, l.name) >= 0:
				l.text, word = word, ""
			case strings.IndexByte(switches, l.name) < 0:
				return errors.New("the letters are " + switches + valued)
			case strings.HasPrefix(word, "+"), strings.HasPrefix(word, "-"):
				l.on, word = word[0] == '+', word[1:]
			}
			if err := apply(o, l); err != nil {
				return err
			}
		}
		return nil
	}
}

func noEffect(*Options, letter) error { return nil }

func (o *Options) changeDialect(change func(*dialect.Switches)) {
	o.Dialect = append(o.Dialect, change)
}

func (o *Options) setSwitch(flag dialect.Flags, on bool) {
	o.changeDialect(func(s *dialect.Switches) { s.Set(flag, on) })
}

func setMode(o *Options, mode string) error {
	name := strings.ToLower(strings.TrimRight(mode, "+-"))
	if flag, isSwitch := dialect.ModeSwitch(name); isSwitch {
		o.setSwitch(flag, !strings.HasSuffix(mode, "-"))
		return nil
	}
	if switches := dialect.Default(); !switches.SetMode(mode) {
		return errors.New("the modes are fpc, objfpc, delphi, delphiunicode, tp, macpas, iso and extendedpascal")
	}
	o.Mode = mode
	o.changeDialect(func(s *dialect.Switches) { s.SetMode(mode) })
	return nil
}

var syntaxModes = map[byte]string{'2': "objfpc", 'd': "delphi", 'o': "tp"}

var syntaxSwitches = map[byte]dialect.Flags{
	'a': dialect.Assertions, 'h': dialect.LongStrings, 'j': dialect.WritableConstants, 'm': dialect.Macros,
	'x': dialect.Exceptions, 'y': dialect.TypedAddresses,
}

// applySyntax is -S. What c, g, i and t turn on is always on.
func applySyntax(o *Options, l letter) error {
	switch {
	case syntaxModes[l.name] != "":
		return setMode(o, syntaxModes[l.name])
	case l.name == 'e' && strings.Trim(l.text, "0123456789wnh-") != "":
		return errors.New("e is followed by a number, w, n or h")
	case l.name == 'e':
		o.WarningsAreErrors = strings.ContainsAny(l.text, "wnh") && !strings.HasSuffix(l.text, "-")
		if o.WarningsAreErrors && !strings.ContainsAny(l.text, "nh") {
			// To fpc an unused name is only a note.
			o.changeDialect(func(s *dialect.Switches) { s.Silenced |= dialect.Unused })
		}
	case l.name == 'I' && !strings.EqualFold(l.text, "com") && !strings.EqualFold(l.text, "corba"):
		return errors.New("expected com or corba after I")
	case l.name == 'I':
		o.setSwitch(dialect.CorbaInterfaces, strings.EqualFold(l.text, "corba"))
	default:
		o.setSwitch(syntaxSwitches[l.name], l.on)
	}
	return nil
}

var codeSwitches = map[byte]dialect.Flags{
	'i': dialect.IOChecks, 'o': dialect.OverflowChecks, 'r': dialect.RangeChecks, 'R': dialect.ObjectChecks, 't': dialect.StackChecks,
}

// applyCode is -C.
func applyCode(o *Options, l letter) error {
	switch l.name {
	case 'n':
		o.CheckOnly = l.on
	case 'p':
		// fpc's names for x86 say what to tune for as much as what to use.
		if strings.HasPrefix(strings.ToLower(l.text), "armv") {
			o.Architecture = l.text
		}
	case 'f':
		if unit := strings.ToLower(l.text); unit == "soft" || unit == "none" || strings.HasPrefix(unit, "fp") || unit == "vfpv2" {
			return errors.New("each target has one floating-point unit, and it is not this")
		}
	case 'F':
		o.setSwitch(dialect.DoubleConstants, l.text == "64")
	case 'P':
		return setPacking(o, strings.ToLower(l.text))
	default:
		o.setSwitch(codeSwitches[l.name], l.on)
	}
	return nil
}

func setPacking(o *Options, setting string) error {
	what, value, _ := strings.Cut(setting, "=")
	size, err := strconv.ParseInt(value, 10, 64)
	if err != nil && value != "default" && value != "normal" || size&(size-1) != 0 {
		return errors.New("expected a power of two, or default")
	}
	switch {
	case what == "packrecord" && size <= 32:
		o.changeDialect(func(s *dialect.Switches) { s.PackRecords = size })
	case what == "packset" && size <= 8:
		o.changeDialect(func(s *dialect.Switches) { s.PackSet = size })
	case what == "packenum" && size == 0:
		return setPacking(o, "packenum=4")
	case what == "packenum" && size <= 4:
		o.changeDialect(func(s *dialect.Switches) { s.PackEnum = size })
	default:
		return errors.New("expected PACKRECORD up to 32, PACKSET up to 8 or PACKENUM up to 4")
	}
	return nil
}

// applyDebug is -g.
func applyDebug(o *Options, l letter) error {
	if l.name == 'h' {
		o.CheckHeap = l.on
	} else if l.on || l.name == '-' {
		o.setDebug(l.name != '-')
	}
	return nil
}

// setDebug also turns optimisation off, unless a level is asked for, before or after.
func (o *Options) setDebug(on bool) {
	o.Debug, o.Strip = on, o.Strip && !on
	if !o.hasLevel {
		o.Level = map[bool]int{false: DefaultOptions().Level}[on]
	}
}

// applyVerbosity is -v. pxx has only errors and warnings.
func applyVerbosity(o *Options, l letter) error {
	if l.name == '0' || l.name == 'w' || l.name == 'a' {
		o.HideWarnings = l.name == '0' || !l.on
	}
	return nil
}

// applyLinking is -X.
func applyLinking(o *Options, l letter) error {
	if l.name == 's' {
		o.Strip = l.on
	}
	return nil
}

func setLevel(o *Options, level string) error {
	switch {
	case level == "-":
		o.Level, o.hasLevel = 0, true
	case level == "s" || level == "4":
		o.Level, o.hasLevel = 2, true
	case len(level) == 1 && level[0] >= '0' && level[0] <= '3':
		o.Level, o.hasLevel = int(level[0]-'0'), true
	case strings.HasPrefix(level, "a") && strings.Contains(strings.ToLower(level), "record"):
		return errors.New("the alignment of records is set by -CPPACKRECORD")
	case len(level) < 2 || !strings.Contains("aop", level[:1]): // fpc's fine tuning
		return errors.New("the levels are 0, 1, 2 and 3")
	}
	return nil
}

// fpcProcessors has the names that differ from those of the targets.
var fpcProcessors = map[string]string{"arm": "arm32"}

func setProcessor(o *Options, name string) error {
	name = strings.ToLower(name)
	if fpcProcessors[name] != "" {
		name = fpcProcessors[name]
	}
	return setTarget(o, name)
}

func setSystem(_ *Options, name string) error {
	if !strings.EqualFold(name, "linux") {
		return errors.New("the only system is linux")
	}
	return nil
}

func setCodePage(o *Options, name string) error {
	page, err := dialect.CodePage(name)
	o.changeDialect(func(s *dialect.Switches) { s.CodePage = page })
	return err
}

func addQuery(o *Options, query string) error {
	if !slices.Contains([]string{"V", "W", "TO", "SO", "TP"}, query) {
		return errors.New("the queries are V, W, TO, SO and TP")
	}
	o.Queries = append(o.Queries, query)
	return nil
}

// answers is what -i prints. Makefiles ask so for the version of the language, and for the target.
func (o *Options) answers() string {
	var words []string
	for _, query := range o.Queries {
		switch query {
		case "V", "W":
			words = append(words, "3.2.2")
		case "TP":
			words = append(words, strings.Replace(findTarget(o.Target).Name, "arm32", "arm", 1))
		default:
			words = append(words, "linux")
		}
	}
	return strings.Join(words, " ") + "\n"
}
