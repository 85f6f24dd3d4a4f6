package scan

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/source"
)

// Directives, carried out as they are met. Most give the tokens after them a changed copy of the switches.

// directiveText is what follows the name of a directive.
type directiveText struct {
	input
	pos source.Pos
}

// word reads a word or a number, in lower case.
func (d *directiveText) word() string {
	d.skipBlanks()
	start := d.at
	for d.at < len(d.text) && (isLetter(d.text[d.at]) || isDigit(d.text[d.at])) {
		d.at++
	}
	return strings.ToLower(d.text[start:d.at])
}

func (d *directiveText) skipBlanks() {
	for d.at < len(d.text) && d.text[d.at] <= ' ' {
		d.at++
	}
}

func (d *directiveText) accept(prefix string) bool {
	d.skipBlanks()
	found := strings.HasPrefix(d.text[d.at:], prefix)
	if found {
		d.at += len(prefix)
	}
	return found
}

func (d *directiveText) rest() string { return strings.TrimSpace(d.text[d.at:]) }

// fileName reads a name that is quoted, or else ends at a blank.
func (d *directiveText) fileName() string {
	name := d.rest()
	if quoted, isQuoted := strings.CutPrefix(name, "'"); isQuoted {
		name, _, _ = strings.Cut(quoted, "'")
	} else if quoted, isQuoted := strings.CutPrefix(name, `"`); isQuoted {
		name, _, _ = strings.Cut(quoted, `"`)
	} else if end := strings.IndexAny(name, " \t\r\n"); end >= 0 {
		name = name[:end]
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func newDirectiveText(text input) *directiveText {
	return &directiveText{text, text.file.Base + source.Pos(text.at)}
}

// harmless lists the directives that ask for nothing that a program could notice here.
var harmless = [...]string{
	"apptype", "asmmode", "checkpointer", "d", "debuginfo", "denypackageunit",
	"description", "designonly", "e", "endregion", "excessprecision", "externalsym", "f", "fputype", "g", "hint",
	"hppemit", "ieeeerrors", "imagebase", "implicitexceptions", "importeddata", "info", "k",
	"librarypath", "localsymbols", "maxfpuregisters", "maxstacksize", "memory", "methodinfo", "minstacksize", "mmx", "n",
	"nodefine", "noinclude", "note", "o", "objectpath", "optimization", "profile", "referenceinfo",
	"region", "rtti", "safefpuexceptions", "saturation", "threading", "smartlink",
	"stackframes", "static", "stringchecks", "u", "version", "w", "wait",
	"weakpackageunit", "y",
}

func (s *Scanner) directive(text input) {
	d := newDirectiveText(text)
	name := s.directiveName(d)
	if len(name) == 1 && (d.accept("+") || d.accept("-")) {
		d.at--
		s.switchList(name, d)
		return
	}
	switch name {
	case "ifdef", "ifndef", "if", "ifopt", "else", "elseif", "endif", "ifend":
		s.conditional(name, d)
	case "define":
		s.define(d)
	case "setc":
		s.setVariable(d)
	case "undef":
		symbol := d.word()
		delete(s.ownDefines(), symbol)
		delete(s.ownMacros(), symbol)
	case "i", "include":
		s.include(d)
	case "includepath":
		s.includeDirs = append(s.includeDirs, s.folders(d)...)
	case "unitpath":
		s.UnitDirs = append(s.UnitDirs, s.folders(d)...)
	case "mode", "modeswitch":
		s.mode(name, d)
	case "push":
		s.pushed = append(s.pushed, s.switches)
	case "pop":
		if len(s.pushed) == 0 {
			s.log.Fatalf(d.pos, "{$pop} without {$push}")
		}
		s.switches, s.pushed = s.pushed[len(s.pushed)-1], s.pushed[:len(s.pushed)-1]
	case "error", "fatal", "stop":
		s.log.Fatalf(d.pos, "%s", d.rest())
	case "warning":
		s.warn(d.pos, d.rest())
	case "warn":
		s.controlWarning(d)
	case "warnings":
		s.hush(dialect.AllWarnings, d)
	case "notes", "hints":
		s.hush(dialect.Unused, d)
	case "message":
		s.message(d)
	case "l", "link", "linklib":
		file, _, _ := strings.Cut(d.fileName(), ",")
		s.Link(file, name == "linklib", d.pos)
	case "m", "c", "s", "o":
		// Without a sign, these arrange the memory of DOS.
	case "r", "resource":
		*s.NamesResources = true
		s.warn(d.pos, "resource files are not linked")
	default:
		s.setting(name, d)
	}
}

// switchList is the short form of switches, as in {$R+,Q-}.
func (s *Scanner) switchList(name string, d *directiveText) {
	for {
		if name == "l" {
			d.at++
		} else {
			s.setting(name, d)
		}
		if !d.accept(",") {
			return
		}
		name = d.word()
	}
}

// onOrOff reads the state of a switch. Some have a default, which is on.
func (s *Scanner) onOrOff(d *directiveText, required bool) bool {
	if d.accept("+") {
		return true
	}
	if d.accept("-") {
		return false
	}
	word := d.word()
	if word != "on" && word != "off" && required {
		s.log.Errorf(d.pos, "expected ON, OFF, + or - in this directive")
	}
	return word != "off"
}

func (s *Scanner) setting(name string, d *directiveText) {
	if len(name) > 1 && (name[0] == 'a' || name[0] == 'z') && isDigit(name[1]) {
		d.at -= len(name) - 1
		name = name[:1]
	}
	flag := s.switchNamed(name)
	if flag != 0 && (name != "z" || !strings.ContainsAny(d.rest(), "124")) {
		s.change().Set(flag, s.onOrOff(d, true))
		return
	}
	switch name {
	case "a", "align":
		s.change().PackRecords = s.size(d, 4, 32)
	case "packrecords":
		s.change().PackRecords = s.size(d, 0, 32)
	case "z", "packenum", "minenumsize":
		s.change().PackEnum = s.size(d, 4, 4)
	case "packset":
		s.change().PackSet = s.size(d, 0, 8)
	case "interfaces":
		s.change().Set(dialect.CorbaInterfaces, s.oneOf(d, "com", "corba", "default") == "corba")
	case "minfpconstprec":
		s.change().Set(dialect.DoubleConstants, s.oneOf(d, "32", "64", "default") == "64")
	case "calling":
		s.change().Convention = dialect.Convention(d.word())
	case "inline":
		s.onOrOff(d, true)
	case "setpeflags", "setpeoptflags":
		if s.expression(d).Kind != Number {
			s.log.Errorf(d.pos, "expected a number in this directive")
		}
	case "codealign":
		s.codeAlign(d)
	case "codepage":
		s.codePage(d)
	default:
		if !slices.Contains(harmless[:], name) {
			s.warn(d.pos, "unknown directive $"+name)
		} else if !d.accept("+") {
			d.accept("-")
		}
	}
}

func (s *Scanner) oneOf(d *directiveText, words ...string) string {
	word := d.word()
	if !slices.Contains(words, word) {
		s.log.Errorf(d.pos, "expected one of %s in this directive", strings.Join(words, ", "))
	}
	return word
}

// size reads a power of two, or a word that stands for 1 or for the usual value.
func (s *Scanner) size(d *directiveText, usual, limit int64) int64 {
	if d.accept("+") {
		return usual
	}
	if d.accept("-") {
		return 1
	}
	switch word := d.word(); word {
	case "on", "default", "normal", "c", "fixed":
		return usual
	case "off":
		return 1

	default:
		n, err := strconv.ParseInt(word, 10, 64)
		if err != nil || n > limit || n&(n-1) != 0 || n == 0 && usual != 0 {
			s.log.Errorf(d.pos, "expected a power of two up to %d in this directive", limit)
			return usual
		}
		return n
	}
}

func (s *Scanner) codePage(d *directiveText) {
	page, err := dialect.CodePage(d.fileName())
	s.change().CodePage = page
	if err != nil {
		s.log.Errorf(d.pos, "%s", err.Error())
	}
}

func (s *Scanner) mode(directive string, d *directiveText) {
	name := d.word()
	flag, isSwitch := dialect.ModeSwitch(name)
	switch {
	case !s.InHeader:
		s.log.Errorf(d.pos, "{$%s} must come before the uses clause and all declarations", directive)
	case directive == "modeswitch" && isSwitch:
		s.change().Set(flag, s.onOrOff(d, false))
	case directive == "modeswitch" && !strings.HasPrefix(name, "objective"):
		s.log.Warnf(d.pos, "unknown mode switch %s", name)
	case directive == "mode" && s.hasMode:
		s.log.Errorf(d.pos, "this file has already chosen its mode")
	case directive == "mode" && s.change().SetMode(name):
		s.hasMode = true
		DefineMode(s.ownDefines(), name)
	default:
		s.log.Fatalf(d.pos, "{$%s %s} is not supported", directive, name)
	}
}

// DefineMode sets the symbols that tell which mode is in force.
func DefineMode(defines map[string]string, mode string) {
	for _, known := range [...]string{"objfpc", "delphi", "tp", "macpas", "iso", "extendedpascal"} {
		delete(defines, "fpc_"+known)
		if strings.HasPrefix(strings.ToLower(mode), known) {
			defines["fpc_"+known] = ""
		}
	}
}

func (s *Scanner) define(d *directiveText) {
	symbol := d.word()
	s.ownDefines()[symbol] = ""
	delete(s.ownMacros(), symbol)
	if s.switches.Has(dialect.Macros) && (d.accept(":=") || s.switches.Has(dialect.Mac) && d.rest() != "") {
		s.ownMacros()[symbol] = d.input
		s.defines[symbol] = d.rest()
	}
}

func (s *Scanner) message(d *directiveText) {
	switch kind := d.word(); kind {
	case "error", "fatal":
		s.log.Fatalf(d.pos, "%s", strings.Trim(d.rest(), "'"))
	case "warn", "warning":
		s.warn(d.pos, strings.Trim(d.rest(), "'"))
	}
}

func (s *Scanner) folders(d *directiveText) []string {
	return Folders(d.fileName(), path.Dir(s.file.Path), s.config.ListFolder)
}

func (s *Scanner) include(d *directiveText) {
	name := d.fileName()
	if strings.HasPrefix(name, "%") {
		s.includeValue(strings.ToLower(strings.Trim(name, "%")), d.pos)
		return
	}
	s.suspend(d.pos)
	file := s.config.Include(name, d.pos, s.unit, s.includeDirs)
	if file == nil {
		panic(source.Abort{})
	}
	s.included++
	if s.included > MaxIncludes {
		s.log.Fatalf(d.pos, "this unit includes files more than %d times", MaxIncludes)
	}
	file.ReachedFrom = d.pos
	s.open(file)
}

// codeAlign reads settings such as "varmin=16, proc=8". No program can tell how its code is aligned, or that data is aligned more.
func (s *Scanner) codeAlign(d *directiveText) {
	const limit = 1 << 12
	for more := true; more; more = d.accept(",") {
		name := d.word()
		if !d.accept("=") {
			return
		}
		switch align, switches := s.size(d, 0, limit), s.change(); name {
		case "recordmin":
			switches.FieldMin = align
		case "recordmax":
			switches.PackRecords = align
		case "varmin":
			switches.GlobalMin = align
		case "constmin":
			switches.ConstantMin = align
		case "localmin":
			switches.LocalMin = align
		}
	}
}
