package random

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pxx/compiler"
	"pxx/test/harness"
)

var (
	count  = flag.Int("programs", 8, "how many programs to try")
	seed   = flag.Int("seed", 1, "the seed of the first")
	reduce = flag.String("reduce", "", "a folder that gets each program that fails, made small")
)

// trial is one program, in a folder of its own.
type trial struct {
	harness.Program
	dir string
}

func newTrial(t *testing.T, source string) trial {
	tr := trial{dir: t.TempDir()}
	tr.Path = filepath.Join(tr.dir, "random.pas")
	if err := os.WriteFile(tr.Path, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	return tr
}

// outcome gives all that a build prints.
func outcome(command []string, err error) (string, error) {
	if err != nil {
		return "", err
	}
	got, err := harness.Command{Args: command}.Succeed()
	return got.Stdout + got.Stderr, err
}

func (tr trial) withFPC() (string, error) {
	_, err := tr.FPC(tr.dir, 0).Succeed()
	return outcome([]string{harness.Executable(tr.dir)}, err)
}

// difference says how pxx fails to print what is wanted, or gives nil.
func (tr trial) difference(variant harness.Variant, level int, want string) error {
	got, err := tr.withPXX(variant, level)
	if err == nil && got != want {
		err = fmt.Errorf("it prints\n%.700s\nin place of\n%.700s", got, want)
	}
	return err
}

func (tr trial) withPXX(variant harness.Variant, level int) (string, error) {
	options := variant.Apply(tr.Options(level))
	options.HideWarnings, options.Jobs = true, 1
	return outcome(harness.Build(options, tr.dir))
}

// faultOfFPC matches how fpc fails to build about one valid program in a thousand. The overflow
// is in an unchecked expression that it has folded.
var faultOfFPC = regexp.MustCompile(`Internal error|Error while linking|Overflow in arithmetic operation`)

// spareSeeds is where the programs start that stand in for those.
const spareSeeds = 1 << 30

func agrees(t *testing.T, seed int) {
	program := Generate(seed)
	tr := newTrial(t, program.String())
	want, err := tr.withFPC()
	if err != nil && faultOfFPC.MatchString(err.Error()) && seed < spareSeeds {
		agrees(t, spareSeeds+seed)
		want, err = tr.withPXX(harness.Variants()[0], 0) // pxx must still build it, and its builds agree with each other
	}
	if err != nil {
		keep(t, program, seed, func(tr trial) bool {
			_, err := tr.withFPC()
			return err != nil && tr.checks()
		})
		t.Fatalf("%.1500v", err)
	}
	for _, variant := range harness.Variants() {
		for _, level := range []int{0, 2} {
			if err := tr.difference(variant, level, want); err != nil {
				keep(t, program, seed, func(tr trial) bool {
					want, err := tr.withFPC()
					return err == nil && tr.difference(variant, level, want) != nil
				})
				t.Fatalf("%s at -O%d: %.1500v", variant.Name, level, err)
			}
		}
	}
}

// keep writes a program that has failed to the folder of -reduce, as small as it can be while it still fails.
func keep(t *testing.T, program *Node, seed int, fails func(trial) bool) {
	if *reduce == "" {
		return
	}
	Reduce(program, func(source string) bool { return fails(newTrial(t, source)) })
	if err := os.WriteFile(filepath.Join(*reduce, fmt.Sprintf("seed%d.pas", seed)), []byte(program.String()), 0o666); err != nil {
		t.Error(err)
	}
}

func (tr trial) checks() bool {
	return compiler.Compile(compiler.Options{Source: tr.Path, CheckOnly: true}).Status == compiler.StatusOK
}

func TestProgramsAgreeWithFPC(t *testing.T) {
	harness.Need(t, harness.FPC)
	for i := range *count {
		t.Run(fmt.Sprint(*seed+i), func(t *testing.T) {
			t.Parallel()
			agrees(t, *seed+i)
		})
	}
}

func TestReducerKeepsWhatMatters(t *testing.T) {
	program := Generate(1)
	for seed := 2; strings.Count(program.String(), "finally") < 2; seed++ {
		program = Generate(seed)
	}
	whole := program.String()
	Reduce(program, func(source string) bool { return strings.Contains(source, "finally") && newTrial(t, source).checks() })
	small := program.String()
	if strings.Count(small, "finally") != 1 {
		t.Errorf("of %d finally parts, %d are left", strings.Count(whole, "finally"), strings.Count(small, "finally"))
	}
	if len(small) > len(prelude)+len(records)+len(whole)/4 {
		t.Errorf("%d bytes of %d are left", len(small), len(whole))
	}
}
