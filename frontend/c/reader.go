package c

import (
	"path"
	"strings"

	"pxx/frontend/c/check"
	"pxx/frontend/c/preprocess"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/target"
	"pxx/frontend/source"
	"pxx/ir"
)

// bundledRoot stands for the bundled library's folder in paths.
const bundledRoot = "<crtl>/"

// reader finds the files of a program.
type reader struct {
	Config
	facts      target.Facts
	headers    preprocess.Headers
	predefined *source.File
	restarted  bool
}

func newReader(config Config) *reader {
	facts, found := target.Find(config.Target)
	if !found {
		config.Log.Fatalf(source.NoPos, "C is not supported on the target %s", config.Target)
	}
	r := &reader{Config: config, facts: facts}
	r.headers.Load, r.headers.SameFile = r.load, config.SameFile
	return r
}

func (r *reader) addBundled(name, text string, pos source.Pos) *source.File {
	file := r.Log.AddFile(name, text, pos)
	file.Bundled = true
	return file
}

func (r *reader) load(name string, pos source.Pos) *source.File {
	inside, isBundled := strings.CutPrefix(name, bundledRoot)
	if !isBundled {
		return r.withoutTrigraphs(r.Load(name, pos), pos)
	}
	if text, found := r.ReadBundled(r.Target, inside); found {
		return r.addBundled(name, text, pos)
	}
	return nil
}

// withoutTrigraphs gives a file as the strict standards read it. It may be nil.
func (r *reader) withoutTrigraphs(file *source.File, pos source.Pos) *source.File {
	const thirds, meanings = `=(/)'<!>-`, `#[\]^{|}~`
	if file == nil || file.Bundled || !r.Dialect.IsStrict || !strings.Contains(file.Text, "??") {
		return file
	}
	text := file.Text
	for i := range len(thirds) {
		text = strings.ReplaceAll(text, "??"+thirds[i:i+1], meanings[i:i+1])
	}
	return r.Log.AddFile(file.Path, text, pos)
}

// dialectText redefines the macros that tell the dialect.
func dialectText(d sem.Dialect) (text string) {
	if d.Version != "" {
		text += "#undef __STDC_VERSION__\n"
	}
	if d.Version != "" && d.Version != sem.C90 {
		text += "#define __STDC_VERSION__ " + d.Version + "\n"
	}
	if d.IsStrict {
		text += "#define __STRICT_ANSI__ 1\n#undef linux\n#undef unix\n"
	}
	if d.OldInline {
		text += "#undef __GNUC_STDC_INLINE__\n#define __GNUC_GNU_INLINE__ 1\n"
	}
	return text
}

// isCompilers reports whether a header belongs to the compiler rather than to the library.
func isCompilers(header string) bool {
	switch header {
	case "stddef.h", "stdarg.h", "stdbool.h", "stdint.h", "limits.h", "float.h", "stdalign.h", "stdnoreturn.h", "iso646.h",
		"stdatomic.h", "tgmath.h":
		return true
	}
	return false
}

// restart is the panic that has a unit read again, with the system's headers alone.
type restart struct{}

// restartAtGlibc admits the headers of other libraries. Those of glibc, which
// all include features.h, define the same types as the bundled ones.
func restartAtGlibc(header string) bool {
	if header == "features.h" {
		panic(restart{})
	}
	return true
}

// restartAtAny is for 32 bits, where the system's libraries were built with narrower times and offsets than the bundled headers have.
func restartAtAny(string) bool { panic(restart{}) }

// hasWiderTypes reports whether units are read with times and offsets that are wider than the system's.
func (r *reader) hasWiderTypes() bool {
	return r.Layout.Ptr == ir.I32 && !r.SystemHeaders && !r.restarted
}

// restartIfInstalled goes on with the bundled headers only if the target's own are missing.
func (r *reader) restartIfInstalled() {
	for _, dir := range r.facts.SystemDirs() {
		if r.load(dir+"/bits/types.h", source.NoPos) != nil {
			panic(restart{})
		}
	}
}

// searchPath lists the folders of headers. The user's options do not reach the bundled library.
func (r *reader) searchPath(file *source.File, systemHeaders bool) (dirs []preprocess.Dir) {
	bundled := preprocess.Dir{Path: bundledRoot + "include", System: true}
	if file.Bundled {
		return append(dirs, bundled)
	}
	for _, dir := range r.IncludeDirs {
		dirs = append(dirs, preprocess.Dir{Path: path.Clean(dir)})
	}
	only := restartAtGlibc
	if systemHeaders {
		bundled.Only, only = isCompilers, nil
	} else if r.Layout.Ptr == ir.I32 {
		only = restartAtAny
	}
	dirs = append(dirs, bundled)
	if r.SystemLibs || systemHeaders {
		for _, dir := range r.facts.SystemDirs() {
			dirs = append(dirs, preprocess.Dir{Path: dir, System: true, Only: only})
		}
	}
	return dirs
}

// optionText spells the options as directives. A line break ends a value, as it does for gcc.
func (r *reader) optionText(systemHeaders bool) string {
	var text strings.Builder
	text.WriteString(dialectText(r.Dialect))
	if systemHeaders {
		text.WriteString("#define __PXX_SYSTEM_HEADERS__ 1\n")
	}
	if r.SystemLibs {
		text.WriteString("#define __PXX_SYSTEM_LIBS__ 1\n")
	}
	for _, m := range r.Macros {
		line := "#undef " + m.Name
		if !m.Undefine {
			line = "#define " + m.Name + " " + m.Value
		}
		if end := strings.IndexAny(line, "\r\n"); end >= 0 {
			line = line[:end]
		}
		text.WriteString(line + " //\n")
	}
	return text.String()
}

func (r *reader) preprocessor(file *source.File, systemHeaders bool) *preprocess.Preprocessor {
	if r.predefined == nil {
		r.predefined = r.addBundled("<built-in>", r.facts.Macros(r.Layout.Ptr.Size()), source.NoPos)
	}
	config := preprocess.Config{
		Log: r.Log, Facts: &r.facts, Headers: &r.headers, Dirs: r.searchPath(file, systemHeaders),
		HasBuiltin: check.HasBuiltin, HasAttribute: check.HasAttribute, Surroundings: r.Surroundings,
	}
	if !r.SystemLibs && !systemHeaders {
		config.MissingHeaderHint = "; it is not one of crtl's, so name its folder with -I, or use --system-headers"
	}
	if file.Bundled {
		return preprocess.New(config, file, r.predefined)
	}
	return preprocess.New(config, file, r.predefined, r.addBundled("<command line>", r.optionText(systemHeaders), source.NoPos))
}

// read hands the tokens of a unit to consume, and does so again after a restart. The log drops what repeats.
func (r *reader) read(file *source.File, consume func(*preprocess.Preprocessor)) {
	file = r.withoutTrigraphs(file, source.NoPos)
	defer func() {
		if cause := recover(); cause == (restart{}) {
			r.restarted = true
			consume(r.preprocessor(file, true))
		} else if cause != nil {
			panic(cause)
		}
	}()
	consume(r.preprocessor(file, r.SystemHeaders))
}
