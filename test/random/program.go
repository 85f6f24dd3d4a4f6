// Package random makes well-defined Pascal programs, each of which prints hashes of what it computes.
//
// A program means the same to every compiler and on every target. Expressions have no effects, each
// integer operation is cut to a width that all targets compute alike, and floats stay small.
package random

import (
	"slices"
	"strings"
)

// Node is a line, the lines below it, and a line that closes them.
type Node struct {
	Head     string
	Children []*Node
	Tail     string
	Optional bool   // the program is still well defined without it, if it compiles
	Simpler  string // may replace the head
}

func (n *Node) String() string {
	var text strings.Builder
	n.write(&text, -1)
	return text.String()
}

func (n *Node) write(text *strings.Builder, depth int) {
	line := func(s string) {
		if s != "" {
			text.WriteString(strings.Repeat("  ", max(depth, 0)) + s + "\n")
		}
	}
	line(n.Head)
	for _, child := range n.Children {
		child.write(text, depth+min(len(n.Head), 1))
	}
	line(n.Tail)
}

// Reduce drops from a program every optional part without which it is still interesting.
func Reduce(program *Node, isInteresting func(source string) bool) {
	var visit func(n *Node) bool
	visit = func(n *Node) (shrank bool) {
		for i := len(n.Children) - 1; i >= 0; i-- {
			all, child := n.Children, n.Children[i]
			if n.Children = slices.Delete(slices.Clone(all), i, i+1); child.Optional && isInteresting(program.String()) {
				shrank = true
				continue
			}
			n.Children = all
			if head := child.Head; child.Simpler != "" {
				if child.Head, child.Simpler = child.Simpler, ""; !isInteresting(program.String()) {
					child.Head = head
				}
			}
			shrank = visit(child) || shrank
		}
		return shrank
	}
	for visit(program) {
	}
}
