package check

import (
	"slices"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
)

// function is the function whose body is being read.
type function struct {
	object       *sem.Object
	scope        Scope
	labels       map[*token.Name]*sem.Label
	allLabels    []*sem.Label
	localLabels  []localLabel
	placedLabels int
	gotos        []*sem.Stmt
	cleanups     *sem.Cleanup
	targets      Targets
}

// localLabel is a name that __label__ has declared.
type localLabel struct {
	name  *token.Name
	label *sem.Label
}

// BeginFunction starts a definition, and the scope of its parameters.
func (c *Checker) BeginFunction(d *Declaration) {
	o := c.Declare(d)
	if o.Body != nil && !(o.Has(sem.GNUInline) && !o.Emitted) {
		c.conflict(d.Pos, o, "'%s' is defined twice")
	}
	if o.Has(sem.GNUInline) {
		o.Emitted = !d.Has(sem.Inline) || d.Storage != token.Extern
	}
	o.Pos, o.Defined, o.Body = d.Pos, true, &sem.Body{Params: d.Type.Params}
	c.function = &function{object: o, scope: c.OpenScope()}
	if o.Type.Foreign != "" {
		c.Unsupported(d.Pos, "a function with the attribute "+o.Type.Foreign)
	}
	if result := d.Type.Elem; result.Kind != sem.Void {
		c.checkPassable(result, d.Pos)
	}
	for _, param := range d.Type.Params {
		if param.Name != "" && d.Type.Prototyped {
			c.bind(&c.names.Intern(param.Name).Ordinary, param)
		}
	}
}

func (c *Checker) checkPassable(t *sem.Type, pos source.Pos) {
	if t.Kind == sem.Exotic {
		c.Unsupported(pos, "computing with "+t.Name)
	} else if !t.IsComplete() {
		c.log.Errorf(pos, "a parameter or a result cannot have the incomplete type %s", t.String())
	}
}

// OldStyleParameter gives a type to a name from the list of a definition that has no prototype.
func (c *Checker) OldStyleParameter(d *Declaration) {
	params := c.function.object.Body.Params
	if i := slices.IndexFunc(params, func(p *sem.Object) bool { return p.Name == d.Name.Text }); i >= 0 {
		params[i] = c.Parameter(d)
	} else {
		c.log.Errorf(d.Pos, "'%s' is not a parameter", d.Name.Text)
	}
}

// BeginBody ends the declarations of the parameters of the definition d.
func (c *Checker) BeginBody(d *Declaration) {
	o := c.function.object
	if o.Type.Prototyped && len(o.Type.Params) != len(o.Body.Params) {
		c.log.Fatalf(d.Pos, "the parameters of '%s' do not match its prototype", o.Name)
	}
	for i, param := range o.Body.Params {
		c.checkPassable(param.Type, param.Pos)
		incoming := c.Passed(param.Type)
		if o.Type.Prototyped {
			incoming = o.Type.Params[i].Type
		}
		if !d.Type.Prototyped {
			if name := c.names.Intern(param.Name); c.inScope(name.Ordinary) == nil {
				c.bind(&name.Ordinary, param)
			}
			c.assignable(c.node(sem.Invalid, incoming, param.Pos, nil, nil), param.Type)
		} else {
			incoming = param.Type
		}
		o.Body.Incoming = append(o.Body.Incoming, incoming)
	}
}

// EndFunction ends a definition.
func (c *Checker) EndFunction(body *sem.Stmt) {
	for _, label := range c.function.allLabels {
		if !label.Placed && label.Pos != source.NoPos {
			c.log.Errorf(label.Pos, "the label '%s' is not defined", label.Name)
		}
	}
	for _, s := range c.function.gotos {
		c.checkJump(s.Cleanups, s.Label.Cleanups, s.Pos)
	}
	c.function.object.Body.Stmt = body
	c.CloseScope(c.function.scope)
	c.function = nil
}

// InFunction reports whether statements may stand here.
func (c *Checker) InFunction() bool { return c.function != nil }

func (f *function) newLabel(name *token.Name) *sem.Label {
	label := &sem.Label{Name: name.Text}
	f.allLabels = append(f.allLabels, label)
	return label
}

// DeclareLocalLabel makes name a label of the current block alone.
func (c *Checker) DeclareLocalLabel(name *token.Name) {
	f := c.function
	f.localLabels = append(f.localLabels, localLabel{name, f.newLabel(name)})
}

func (c *Checker) label(name *token.Name, pos source.Pos) *sem.Label {
	f := c.function
	label := f.labels[name]
	for _, local := range f.localLabels {
		if local.name == name {
			label = local.label
		}
	}
	if label == nil {
		label = f.newLabel(name)
		if f.labels == nil {
			f.labels = map[*token.Name]*sem.Label{}
		}
		f.labels[name] = label
	}
	if label.Pos == source.NoPos {
		label.Pos = pos
	}
	return label
}

// LabelAddress checks &&name.
func (c *Checker) LabelAddress(name *token.Name, pos source.Pos) *sem.Expr {
	if c.function == nil {
		return c.fail(pos, "a label has an address only inside its function")
	}
	label, body := c.label(name, pos), c.function.object.Body
	if !slices.Contains(body.Addressed, label) {
		body.Addressed = append(body.Addressed, label)
	}
	return c.integer(c.VoidPointer, int64(slices.Index(body.Addressed, label))+1, pos)
}
