package compiler

import (
	"errors"
	"path"
	"slices"
	"strings"

	"pxx/compiler/host"
)

// Arguments gives a command line with each @file replaced by the options in it, and every option in its long form.
func Arguments(args []string) ([]string, error) {
	r := argumentReader{flags: Flags()}
	options := args[:slices.Index(append(slices.Clip(args), "--"), "--")]
	for _, arg := range options {
		r.commandLine = append(r.commandLine, r.longForm(arg))
	}
	if readsProjectFile(options) {
		if err := r.addFile(projectFile); err != nil {
			return nil, errors.New(err.Error() + "\n" + projectFile + " is read because it is in the current folder; -n leaves it out")
		}
	}
	for i, arg := range args {
		if arg == "--" {
			return append(r.long, args[i:]...), nil
		}
		// -l alone is fpc's logo, unless the name of a library follows.
		if arg == "-l-" || arg == "-l" && (i+1 == len(args) || strings.HasPrefix(args[i+1], "-") || path.Ext(args[i+1]) != "") {
			continue
		}
		if err := r.add(arg); err != nil {
			return nil, err
		}
	}
	return r.long, nil
}

// projectFile has the options of the Pascal in the current folder, as it does for fpc.
const projectFile = "fpc.cfg"

func readsProjectFile(args []string) bool {
	isPascal := func(arg string) bool {
		return slices.Contains([]string{".pas", ".pp", ".dpr", ".lpr"}, strings.ToLower(path.Ext(arg)))
	}
	isOff := func(arg string) bool {
		return arg == "-n" || arg == "--no-config" || strings.HasPrefix(arg, "@") && host.SameFile(arg[1:], projectFile)
	}
	return (slices.ContainsFunc(args, isPascal) || !slices.ContainsFunc(args, isForeignInput)) && host.IsFile(projectFile) && !slices.ContainsFunc(args, isOff)
}

type argumentReader struct {
	commandLine []string // in long forms
	flags       []Flag
	long        []string
	wantsValue  bool
	depth       int // of option files
}

func (r *argumentReader) add(arg string) error {
	isValue := r.wantsValue
	r.wantsValue = false
	switch {
	case isValue || len(arg) < 2:
	case arg[0] == '@':
		return r.addFile(arg[1:])
	case arg[0] == '-':
		if arg == "-pthread" {
			r.long = append(r.long, "--macro=_REENTRANT")
		}
		if long, isGCCs := fromGCC(arg); isGCCs && long == "" {
			return nil
		} else if isGCCs {
			arg = long
		}
		arg = r.longForm(arg)
		if !strings.HasPrefix(arg, "--") {
			return errors.New("unknown option " + arg + "; see pxx --help")
		}
		r.wantsValue = slices.ContainsFunc(r.flags, func(flag Flag) bool { return "--"+flag.Name == arg && flag.Value != "" })
	}
	r.long = append(r.long, arg)
	return nil
}

// longForm rewrites -FuDIR as --unit-dir=DIR. A prefix alone is the first flag that has it, and with a value the last.
func (r *argumentReader) longForm(arg string) string {
	if dir, isInclude := strings.CutPrefix(arg, "-I"); isInclude {
		arg = "-Fi" + dir
	}
	long := arg
	for _, flag := range r.flags {
		if value, found := strings.CutPrefix(arg, flag.Prefix); flag.Prefix != "" && found && value == "" {
			return "--" + flag.Name
		} else if flag.Prefix != "" && found && flag.Value != "" {
			long = "--" + flag.Name + "=" + value
		}
	}
	return long
}

// addFile reads options as fpc.cfg holds them: one on each line, with comments and conditions.
func (r *argumentReader) addFile(name string) error {
	const maxDepth = 16
	text, err := readFile(name, maxSourceSize)
	if err != nil {
		return err
	}
	r.depth++
	if r.depth > maxDepth {
		return errors.New("the option file " + name + " includes itself")
	}
	r.long = append(r.long, "--depends-on="+name)
	var conditions []bool
	for _, line := range strings.Split(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		line = strings.TrimSpace(line)
		word, rest, _ := strings.Cut(strings.ReplaceAll(line, "\t", " "), " ")
		word, rest = strings.ToLower(word), strings.TrimSpace(rest)
		switch last := len(conditions) - 1; {
		case word == "#ifdef" || word == "#ifndef":
			conditions = append(conditions, r.isDefined(rest) == (word == "#ifdef"))
		case (word == "#else" || word == "#endif") && last < 0:
			err = errors.New(name + " has " + word + " without #ifdef")
		case word == "#else":
			conditions[last] = !conditions[last]
		case word == "#endif":
			conditions = conditions[:last]
		case slices.Contains(conditions, false):
		case word == "#section":
			err = errors.New(name + " has #section, which is not supported; use #ifdef")
		case fileDirectives[word] != "":
			err = r.add(fileDirectives[word] + rest)
		case line != "" && line[0] != '#' && line[0] != ';' && line != "-l" && line != "-l-":
			err = r.add(line)
		}
		if err != nil {
			return err
		}
	}
	r.depth--
	if len(conditions) > 0 {
		return errors.New(name + " has #ifdef without #endif")
	}
	return nil
}

var fileDirectives = map[string]string{"#define": "-d", "#undef": "-u", "#include": "@"}

// isDefined goes by the whole command line, and the files so far. A wrong option is reported later, when they are set in earnest.
func (r *argumentReader) isDefined(symbol string) bool {
	c := &compilation{}
	for _, arg := range slices.Concat(r.commandLine, r.long) {
		name, value, _ := strings.Cut(arg, "=")
		if i := slices.IndexFunc(r.flags, func(flag Flag) bool { return "--"+flag.Name == name }); i >= 0 {
			_ = r.flags[i].Set(&c.Options, value)
		}
	}
	c.target = findTarget(c.Target)
	_, defined := c.scanConfig().Defines[strings.ToLower(symbol)]
	return defined
}
