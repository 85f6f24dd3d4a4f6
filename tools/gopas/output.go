package gopas

import (
	"bytes"
	"embed"
	"fmt"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"
)

//go:embed runtime/*.inc
var runtimeFiles embed.FS

// runtimeParts follow the generated declarations, so they can call what was translated.
var runtimeParts = []string{"numbers", "heap", "sequences", "maps", "panics", "host", "start"}

func runtimeText(parts ...string) (text string) {
	for _, part := range parts {
		source, err := runtimeFiles.ReadFile("runtime/" + part + ".inc")
		if err != nil {
			panic(err)
		}
		text += string(source) + "\n"
	}
	return text
}

// linkRuntime ties the two languages together by names of the form package_Function. A Pascal routine with such a
// name takes the place of that library function, and the Pascal may call any function of the runtime stand-in.
func (t *translator) linkRuntime() {
	text := runtimeText(runtimeParts...)
	for _, match := range regexp.MustCompile(`(?m)^(?:function|procedure) (\w+_\w+)`).FindAllStringSubmatch(text, -1) {
		t.natives[t.names.fresh(match[1])] = true
	}
	for _, match := range regexp.MustCompile(`\bruntime_(\w+)`).FindAllStringSubmatch(text, -1) {
		t.runtime(match[1])
	}
}

// runtime gives a function of the runtime's Go side.
func (t *translator) runtime(name string) string {
	return t.function(t.packages["runtime"].Scope().Lookup(name).(*types.Func), nil)
}

func (t *translator) program() []byte {
	var out bytes.Buffer
	list := func(indent string, lines []string, end string) {
		for _, line := range lines {
			out.WriteString(indent + line + end + "\n")
		}
	}
	out.WriteString("{ Translated from Go by gopas. Do not edit. }\nprogram GoProgram;\n\n" + runtimeText("types"))
	list("  ", t.pointers, "")
	list("  ", t.typeDecls, "")
	out.WriteString("\n")
	for i, k := range t.kinds {
		fmt.Fprintf(&out, "const %s = %d;\n", k.name, i+1)
	}
	out.WriteString("\n")
	for _, r := range t.routines {
		out.WriteString(t.heading(r.name, r.params, r.result) + " forward;\n")
	}
	out.WriteString("\n")
	list("", t.data, "")
	out.WriteString("\n" + runtimeText(runtimeParts...))
	for _, r := range t.routines {
		if r.source.IsValid() {
			at := t.fset.Position(r.source)
			fmt.Fprintf(&out, "// %s/%s:%d\n", filepath.Base(filepath.Dir(at.Filename)), filepath.Base(at.Filename), at.Line)
		}
		out.WriteString(t.heading(r.name, r.params, r.result) + "\n")
		if len(r.labels) > 0 {
			out.WriteString("label " + strings.Join(r.labels, ", ") + ";\n")
		}
		if len(r.locals) > 0 {
			out.WriteString("var\n")
			list("  ", r.locals, ";")
		}
		out.WriteString("begin\n")
		list("", r.lines, "")
		out.WriteString("end;\n\n")
	}
	out.WriteString("procedure GoMarkGlobals;\nbegin\n")
	for _, root := range t.roots {
		fmt.Fprintf(&out, "  GoMarkRange(@%s, SizeOf(%[1]s));\n", root)
	}
	out.WriteString("end;\n\nprocedure GoMain;\nbegin\n")
	list("  ", t.startUp(), "();")
	out.WriteString("end;\n\nbegin\n  GoStart;\nend.\n")
	return out.Bytes()
}
