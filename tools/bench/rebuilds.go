package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"pxx/test/harness"
)

// A rebuild is timed as people meet it: each compiler has built the project in its own folder, and one file then changes.

// edit adds a line to a file, after the first place that has some text.
type edit struct {
	file, after string
	line        string // with a %d, so that each round's is new
}

// project is a large program whose edited files are copies.
type project struct {
	create        func(dir string) (harness.Program, error)
	inBody, inAPI edit
	isSlow        bool
}

const newStatement, newConstant = "  if ParamCount = 1000 + %d then Halt(3);\n", "const BenchRound = %d;\n"

var (
	passrc = project{
		create: createPassrc,
		inBody: edit{"pparser.pp", "  P:=@FTokenRing[FTokenRingCur];\n", newStatement},
		inAPI:  edit{"pastree.pp", "uses SysUtils, Classes;\n", newConstant},
	}
	million = project{
		create: func(dir string) (harness.Program, error) { return harness.Generate(generator, 1_000_000, dir) },
		inBody: edit{"ticketunit1.pas", "  Items := nil;\n", newStatement},
		isSlow: true,
	}
)

func (b *bench) runsOf(p project) int {
	if p.isSlow {
		return min(b.runs, 3)
	}
	return b.runs
}

// rebuild is a row of that kind. Without a file to edit, nothing changes.
type rebuild struct {
	name string
	project
	edit
	level int
}

var rebuilds = []rebuild{
	{"real-edit", passrc, passrc.inBody, 2},
	{"real-edit-O0", passrc, passrc.inBody, 0},
	{"real-unchanged", passrc, edit{}, 2},
	{"real-interface", passrc, passrc.inAPI, 2},
	{"million-edit", million, million.inBody, 2},
}

// createPassrc writes the runner of fcl-passrc's tests, beside copies of the units that are edited.
func createPassrc(dir string) (harness.Program, error) {
	p := harness.Program{Path: filepath.Join(dir, "runner.pp"), Switches: []string{"-S2h"}}
	for _, folder := range []string{"fcl-passrc/tests", "fcl-passrc/src", "fcl-fpcunit/src", "fcl-base/src", "fcl-xml/src"} {
		p.UnitDirs = append(p.UnitDirs, harness.FPCPackage(folder))
	}
	err := cmp.Or(os.MkdirAll(dir, 0o777), os.WriteFile(p.Path, []byte(harness.PassrcRunner()), 0o666))
	for _, name := range []string{"pparser.pp", "pastree.pp"} {
		text, readErr := os.ReadFile(harness.FPCPackage("fcl-passrc/src/" + name))
		err = cmp.Or(err, readErr, os.WriteFile(filepath.Join(dir, name), text, 0o666))
	}
	return p, err
}

// apply also gives the file a time of its own, as fpc misses a second change within one second.
func (e edit) apply(dir string, round int) error {
	if e.file == "" {
		return nil
	}
	path := filepath.Join(dir, e.file)
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, after, found := strings.Cut(string(text), e.after)
	if !found {
		return fmt.Errorf("%s has no %q", e.file, e.after)
	}
	if earlier := fmt.Sprintf(e.line, round-1); round > 0 {
		after = strings.TrimPrefix(after, earlier)
	}
	edited := before + e.after + fmt.Sprintf(e.line, round) + after
	stamp := time.Now().Add(time.Duration(round-1000) * time.Minute)
	return cmp.Or(os.WriteFile(path, []byte(edited), 0o666), os.Chtimes(path, stamp, stamp))
}

func (b *bench) measureRebuild(spec rebuild) (*row, error) {
	home := filepath.Join(b.dir, spec.name)
	p, err := spec.create(home)
	if err != nil {
		return nil, err
	}
	r := &row{level: spec.level, sources: [numCompilers]harness.Program{pxx: p, fpc: p}}
	var commands [fpc + 1]harness.Command
	for c := range commands {
		if commands[c], _, err = b.command(r, c); err == nil {
			_, err = commands[c].Succeed()
		}
		if err != nil {
			return nil, err
		}
	}
	for round := range b.runsOf(spec.project) {
		if err := spec.apply(home, round); err != nil {
			return nil, err
		}
		for c, command := range commands {
			if err := r.timeBuild(c, command); err != nil {
				return nil, err
			}
		}
	}
	return r, nil
}
