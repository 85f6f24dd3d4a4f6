// Package c is the C frontend.
package c

import (
	"pxx/frontend/source"
	"pxx/ir"
)

// Config is what the driver tells the frontend.
type Config struct {
	Log            *source.Log
	Target         string
	Layout         ir.Layout
	IncludeDirs    []string
	Macros         []Macro
	SystemLibs     bool
	SystemHeaders  bool
	ReadFile       func(path string) (text string, found bool)
	ReadBundled    func(path string) (text string, found bool)
	BundledSources []string
}

// Macro is a -D or a -U option.
type Macro struct {
	Name, Value string
	Undefine    bool
}

// Program is the C part of a module.
type Program struct{ config Config }

func NewProgram(config Config, module *ir.Module) *Program { return &Program{config} }
func (p *Program) Add(file *source.File)                   { Preprocess(p.config, file) }
func (p *Program) Resolve() bool                           { return false }
func (p *Program) Finish()                                 {}

func Preprocess(config Config, file *source.File) string {
	config.Log.Fatalf(file.Base, "C is not supported")
	return ""
}
