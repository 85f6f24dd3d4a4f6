package c

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"pxx/frontend/c/check"
	"pxx/frontend/c/parse"
	"pxx/frontend/c/preprocess"
	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
	"pxx/ir"
)

// header answers for a unit that has been read to its end. A macro gets its
// meaning when it is asked for, by parsing its name as if the unit went on.
type header struct {
	*Program
	input    *preprocess.Preprocessor
	checker  *check.Checker
	tags     map[string]*sem.Type
	names    []string
	dotted   []*token.Name // the macros that start as a.b does
	wrappers int
}

// ReadHeader reads the header that an #include in the file at path would find. Its inline functions go into the module once they are asked for.
func ReadHeader(config Config, module *ir.Module, path, name string) sem.Header {
	h := &header{Program: NewProgram(config, module), tags: map[string]*sem.Type{}}
	file := h.Log.AddFile(path, "#include \""+name+"\"\n", source.NoPos)
	var unit *sem.Unit
	h.read(file, func(input *preprocess.Preprocessor) {
		h.universe.Dialect = h.Dialect
		h.input, h.checker = input, check.New(h.universe, input.Names, input.Main, h.Log)
		h.checker.Threads = true
		unit = parse.Unit(input, h.checker)
	})
	file.Bundled = true // it is no input
	for _, o := range unit.Objects {
		if h.Log.Errors == 0 && o.DefinesSymbol() && (o.Body != nil || o.Initialized) {
			h.lowerer.Define(o)
		}
	}
	for _, name := range h.input.Names.All {
		h.list(name)
	}
	return h
}

func (h *header) list(name *token.Name) {
	macro, isMacro := h.input.MacroNamed(name)
	if body := macro.Body; !macro.FunctionLike && len(body) >= 3 && len(body)%2 == 1 && body[1].Kind == token.Dot {
		h.dotted = append(h.dotted, name)
	}
	isOrdinary := isMacro || h.checker.IsDeclared(name)
	if isOrdinary {
		h.names = append(h.names, name.Text)
	}
	t := h.checker.Tagged(name)
	if t == nil {
		return
	}
	keyword, _, _ := strings.Cut(t.String(), " ")
	h.names, h.tags[keyword+"_"+name.Text] = append(h.names, keyword+"_"+name.Text), t
	if !isOrdinary {
		h.names, h.tags[name.Text] = append(h.names, name.Text), t
	}
}

func (h *header) Names() []string      { return h.names }
func (h *header) Types() *sem.Universe { return h.universe }

func (h *header) Meaning(text string) sem.Meaning {
	name := h.input.Names.Intern(text)
	macro, isMacro := h.input.MacroNamed(name)
	o := h.checker.Named(name)
	switch {
	case isMacro && !macro.FunctionLike:
		return h.evaluate(text, macro.Pos)
	case o != nil && o.Class == sem.Typedef:
		return sem.Meaning{Kind: sem.IsType, Pos: o.Pos, Type: o.Type}
	case o != nil:
		return h.evaluate(text, o.Pos)
	case isMacro && macro.Variadic:
		return sem.Meaning{Kind: sem.IsMacro, Pos: macro.Pos, Least: macro.Params - 1, Most: math.MaxInt32}
	case isMacro:
		return sem.Meaning{Kind: sem.IsMacro, Pos: macro.Pos, Least: macro.Params, Most: macro.Params}
	}
	return sem.Meaning{Kind: sem.IsType, Type: h.tags[text]}
}

func (h *header) Shorthands(r *sem.Record) (members []*sem.Member) {
	for _, name := range h.dotted {
		macro, _ := h.input.MacroNamed(name)
		if m := follow(r, macro.Body); m != nil {
			m.Name, members = name, append(members, m)
		}
	}
	return members
}

// follow gives the member that a.b.c leads to, with its offset in r, or nil.
func follow(r *sem.Record, path []token.Token) *sem.Member {
	if r == nil || path[0].Name == nil || len(path) > 1 && path[1].Kind != token.Dot {
		return nil
	}
	steps := r.Find(path[0].Name)
	if steps == nil {
		return nil
	}
	last := *steps[len(steps)-1]
	found := &last
	if len(path) > 1 {
		found = follow(last.Type.Record, path[2:])
		if found == nil {
			return nil
		}
		found.Offset += last.Offset
	}
	for _, outer := range steps[:len(steps)-1] {
		found.Offset += outer.Offset
	}
	return found
}

func unusable(pos source.Pos, reason string) sem.Meaning { return sem.Meaning{Pos: pos, Text: reason} }

func (h *header) evaluate(text string, pos source.Pos) sem.Meaning {
	var t *sem.Type
	var e *sem.Expr
	switch problem := h.attempt(text, pos, func() { t, e = parse.TypeOrValue(h.input, h.checker) }); {
	case problem != "":
		return unusable(pos, "it is neither a value nor a type ("+problem+")")
	case t != nil:
		return sem.Meaning{Kind: sem.IsType, Pos: pos, Type: t}
	case e.Op == sem.Const:
		return sem.Meaning{Kind: sem.IsNumber, Pos: pos, Type: e.Type, Value: e}
	case e.Op == sem.Var && e.Object.IsString && e.Type.Elem.Size() == 1:
		return sem.Meaning{Kind: sem.IsText, Pos: pos, Text: strings.TrimSuffix(e.Object.Text, "\x00")}
	case e.Op == sem.Var && !e.Object.IsString:
		return h.object(e.Object)
	}
	return sem.Meaning{Kind: sem.IsMacro, Pos: pos, Most: math.MaxInt32}
}

func (h *header) object(o *sem.Object) sem.Meaning {
	switch {
	case o.Has(sem.ReturnsTwice):
		return unusable(o.Pos, "it returns twice")
	case o.Body != nil && o.Body.Unsupported != nil:
		return unusable(o.Pos, o.Body.Unsupported.Message)
	case h.Log.Errors > 0:
		return sem.Meaning{Kind: sem.IsObject, Pos: o.Pos, Type: o.Type, Text: o.Name}
	}
	return sem.Meaning{Kind: sem.IsObject, Pos: o.Pos, Type: o.Type, Text: h.lowerer.Reach(o)}
}

// Expand writes a function around the macro. Its parameters are constant, so that an assignment to one is an error and is not lost.
func (h *header) Expand(name string, args []*sem.Type) sem.Meaning {
	macro, _ := h.input.MacroNamed(h.input.Names.Intern(name))
	h.wrappers++
	wrapper := "__pxx_macro" + strconv.Itoa(h.wrappers)
	var params, names []string
	for i, t := range args {
		param := wrapper + "_" + strconv.Itoa(i)
		h.checker.Predeclare(param+"_t", t.Qualified(sem.ConstQualified))
		params, names = append(params, param+"_t "+param), append(names, param)
	}
	use := name
	if macro.FunctionLike || len(args) > 0 {
		use += "(" + strings.Join(names, ", ") + ")"
	}
	define := func(result, body string) string {
		wrapper += "_"
		text := "static " + result + " " + wrapper + "(" + cmp.Or(strings.Join(params, ", "), "void") + ") {" + body + ";}"
		return h.attempt(text, macro.Pos, func() { parse.Declarations(h.input, h.checker) })
	}
	function := func() *sem.Object { return h.checker.Named(h.input.Names.Intern(wrapper)) }
	// The first definition shows whether the macro has a value, and of what type.
	problem := define("void", use)
	if problem == "" {
		if list := function().Body.Stmt.List; len(list) == 1 && list[0].Kind == sem.Evaluate && list[0].X.Type.Kind > sem.Void {
			h.checker.Predeclare(wrapper+"t", list[0].X.Type.Plain)
			problem = define(wrapper+"t", "return "+use)
		}
	}
	if problem != "" {
		return unusable(macro.Pos, problem)
	}
	return h.object(function())
}

// attempt parses more text, and gives the first error in it instead of logging that.
func (h *header) attempt(text string, pos source.Pos, read func()) (problem string) {
	saved, scope := *h.Log, h.checker.Mark()
	*h.Log = source.Log{Files: saved.Files, HideWarnings: true}
	defer func() {
		if cause := recover(); cause != nil && cause != (source.Abort{}) {
			panic(cause)
		}
		if h.Log.Errors > 0 {
			problem = h.Log.Diagnostics[0].Message
			h.checker.Recover(scope)
		}
		*h.Log = saved
	}()
	h.input.Feed(text, pos)
	read()
	return ""
}
