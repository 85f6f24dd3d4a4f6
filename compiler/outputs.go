package compiler

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"pxx/compiler/host"
)

// plan sorts the plain arguments into inputs and output. It gives one build, or with -c one for each C file.
func (o Options) plan(files []string) ([]Options, error) {
	o.Source, o.MoreInputs = withExtension(files[0]), files[1:]
	o.Output = cmp.Or(o.OutputName, o.Output)
	o.isNamedByOption = o.Output != ""
	if last := files[len(files)-1]; len(files) > 1 && o.Output == "" && (!isForeignInput(last) || o.Object && path.Ext(last) == ".o") {
		o.Output, o.MoreInputs = last, files[1:len(files)-1]
	} else if len(files) > 1 && o.Output == "" && path.Ext(last) == ".o" && !host.SameFile(last, last) {
		return nil, errors.New("there is no object " + last + " to link; to write one, use -c")
	}
	o.Object = o.Object || path.Ext(o.Output) == ".o"
	switch {
	case slices.ContainsFunc(o.MoreInputs, func(name string) bool { return !isForeignInput(name) }):
		return nil, errors.New("expected one source file, then only .c, .o and .a files, and at most one output")
	case o.Run && (o.CheckOnly || o.Listing || o.DumpIR || o.Object || o.Preprocess):
		return nil, errors.New("--run needs an executable, which -S, -c, -Cn, -E and --dump-ir do not make")
	case o.Preprocess && !isC(o.Source):
		return nil, errors.New("-E is for C")
	case !o.Object || o.Preprocess || o.Output != "" || len(files) == 1 || slices.ContainsFunc(files, func(name string) bool { return !isC(name) }):
		o.placeOutput()
		return []Options{o}, o.outputFile(Result{}).checkName()
	}
	var builds []Options
	for _, o.Source = range distinct(files) {
		o.Output, o.MoreInputs = "", nil
		o.placeOutput()
		builds = append(builds, o)
	}
	return builds, nil
}

// withExtension completes the name of a Pascal source that was given without one.
func withExtension(name string) string {
	if path.Ext(name) == "" {
		files := host.ListFiles(path.Dir(name))
		for _, ext := range [...]string{".pp", ".pas"} {
			if slices.Contains(files, path.Base(name)+ext) {
				return name + ext
			}
		}
	}
	return name
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// placeOutput gives the output its default name, and its folder.
func (o *Options) placeOutput() {
	if o.Output == "" && !o.Preprocess {
		o.Output = withoutExtension(o.Source)
		if o.Listing {
			o.Output += ".s"
		} else if o.Object {
			o.Output += ".o"
		}
		if o.OutputDir != "" {
			o.Output = path.Base(o.Output)
		}
	}
	isBare := o.Output != "" && o.Output != "-" && !strings.Contains(o.Output, "/")
	if isBare && o.OutputDir != "" {
		o.Output = path.Join(o.OutputDir, o.Output)
	} else if isBare && o.OutputName != "" && !isForeignInput(o.Source) {
		o.Output = path.Join(path.Dir(o.Source), o.Output)
	}
}

func (o *Options) outputFile(result Result) outputFile {
	f := outputFile{o.Output, executableFile, o.isNamedByOption, result.Output}
	switch {
	case o.Preprocess:
		f.kind = preprocessedFile
	case o.Listing:
		f.kind = listingFile
	case o.Object:
		f.kind = objectFile
	case result.IsLibrary:
		f.name, f.kind = o.libraryPath(), libraryFile
		f.isByOption = f.isByOption && f.name == o.Output
	}
	return f
}

// outputs lists what a build writes, with its result last.
func (o *Options) outputs(result Result) ([]outputFile, error) {
	output := o.outputFile(result)
	switch {
	case result.IsUnit && o.Run:
		return nil, errors.New(o.Source + " is a unit, and cannot be run")
	case result.IsUnit && !o.Object || o.CheckOnly:
		return nil, nil
	case o.DumpIR:
		return []outputFile{{data: result.Output}}, nil
	case o.Depfile == "" && !o.DepfileBeside:
		return []outputFile{output}, nil
	}
	target := cmp.Or(output.name, withoutExtension(o.Source)+".o")
	name := cmp.Or(o.Depfile, withoutExtension(target)+".d")
	rule, err := depfile(target, slices.Concat(result.Inputs, o.MoreDependencies))
	if err != nil {
		return nil, errors.New("cannot write " + name + ": " + err.Error())
	}
	return []outputFile{{name, dependencyFile, o.Depfile != "", []byte(rule)}, output}, nil
}
