package token

import "strings"

// Name is one spelling of a word. Pascal folds case here and nowhere else.
type Name struct {
	Text    string
	Key     string // in lower case
	Keyword Kind   // or Ident
	hash    uint32
}

// NewName makes a name that is in no table.
func NewName(text string) *Name { return &Name{Text: text, Key: strings.ToLower(text), Keyword: Ident} }

// Names interns words in an open-addressed table.
type Names struct {
	table  []*Name
	count  int
	unused []Name
}

// NewNames makes a table that knows the reserved words.
func NewNames() *Names {
	n := &Names{table: make([]*Name, 1<<14)}
	for k := firstKeyword; k < numKinds; k++ {
		n.Intern(spellings[k]).Keyword = k
	}
	return n
}

// Intern gives the one Name with this spelling.
func (n *Names) Intern(text string) *Name {
	hash := uint32(0)
	for i := range len(text) {
		hash = Hash(hash, text[i])
	}
	return n.InternHashed(text, hash)
}

// Hash extends the hash of a word, which starts at 0, by a character.
func Hash(hash uint32, c byte) uint32 { return hash*33 + uint32(c) }

// InternHashed is Intern for a word that has been hashed on the way.
func (n *Names) InternHashed(text string, hash uint32) *Name {
	if name := n.table[n.bucket(text, hash)]; name != nil {
		return name
	}
	if len(n.unused) == 0 {
		n.unused = make([]Name, 256)
	}
	name := &n.unused[0]
	*name, n.unused = Name{Text: text, Key: text, Keyword: Ident, hash: hash}, n.unused[1:]
	if lower := strings.ToLower(text); lower != text {
		folded := n.Intern(lower)
		name.Key, name.Keyword = folded.Key, folded.Keyword
	}
	n.count++
	if 2*n.count > len(n.table) {
		n.grow()
	}
	n.table[n.bucket(text, hash)] = name
	return name
}

func (n *Names) bucket(text string, hash uint32) int {
	mask := len(n.table) - 1
	for i := int(hash*0x9E3779B1>>8) & mask; ; i = (i + 1) & mask {
		if name := n.table[i]; name == nil || name.hash == hash && name.Text == text {
			return i
		}
	}
}

func (n *Names) grow() {
	old := n.table
	n.table = make([]*Name, 4*len(old))
	for _, name := range old {
		if name != nil {
			n.table[n.bucket(name.Text, name.hash)] = name
		}
	}
}
