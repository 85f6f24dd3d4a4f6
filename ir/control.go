package ir

// Structured control flow, as both frontends build it.

// A Test evaluates a condition, and goes on in the block yes or the block no.
type Test func(yes, no BlockID)

// IsNonZero gives 1 if a number of any type is not zero, else 0.
func (b *Builder) IsNonZero(x Value) Value {
	if b.At(x).Op == Compare {
		return x
	}
	return b.Compare(Ne, x, b.Zero(b.TypeOf(x)))
}

// BranchOnBoth goes to yes if two tests hold. The second is made only if the first holds.
func (b *Builder) BranchOnBoth(first, second Test, yes, no BlockID) {
	undecided := b.Label()
	first(undecided, no)
	b.Start(undecided)
	second(yes, no)
}

// BranchOnEither goes to yes if one of two tests holds. The second is made only if the first fails.
func (b *Builder) BranchOnEither(first, second Test, yes, no BlockID) {
	undecided := b.Label()
	first(yes, undecided)
	b.Start(undecided)
	second(yes, no)
}

// When builds code that runs only if cond is not 0.
func (b *Builder) When(cond Value, then func()) {
	b.If(func(yes, no BlockID) { b.Branch(cond, yes, no) }, then, nil)
}

// If builds two alternatives, of which the second may be nil.
func (b *Builder) If(test Test, then, otherwise func()) {
	yes, done := b.Label(), b.Label()
	no := done
	if otherwise != nil {
		no = b.Label()
	}
	test(yes, no)
	b.Start(yes)
	then()
	if otherwise != nil {
		b.Jump(done)
		b.Start(no)
		otherwise()
	}
	b.Start(done)
}

// Require goes on if a test holds, and else to the block no.
func (b *Builder) Require(test Test, no BlockID) {
	yes := b.Label()
	test(yes, no)
	b.Start(yes)
}

// A Meeting is where any number of paths come together, each with a value.
type Meeting struct {
	b          *Builder
	t          Type
	slot       Value
	block      BlockID
	strictness Strictness // the worst among the values, which may be addresses
}

// NewMeeting makes one for values of type t, which may be Void.
func (b *Builder) NewMeeting(t Type) Meeting {
	m := Meeting{b: b, t: t, block: b.Label()}
	if t != Void {
		m.slot = b.NewSlot(t.Size(), t.Size())
	}
	return m
}

// Bring ends the current path at the meeting.
func (m *Meeting) Bring(x Value) {
	if m.t != Void {
		m.b.Store(m.t, m.slot, 0, x)
		m.strictness = max(m.strictness, m.b.Strictness(x))
	}
	m.b.Jump(m.block)
}

// BringIf ends at the meeting the path on which a test holds, and goes on where it fails.
func (m *Meeting) BringIf(test Test, value func() Value) {
	no := m.b.Label()
	m.b.Require(test, no)
	m.Bring(value())
	m.b.Start(no)
}

// Hold goes on after the meeting, and gives the value that was brought.
func (m *Meeting) Hold() Value {
	m.b.Start(m.block)
	if m.t == Void {
		return None
	}
	x := m.b.Load(m.t, m.slot, 0)
	m.b.Distrust(x, m.strictness)
	return x
}
