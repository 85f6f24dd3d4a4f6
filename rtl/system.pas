{ The unit that every program uses. docs/runtime.md describes the routines that generated code calls.

  Only reached routines are compiled, so nothing here is set up before it is needed. }
unit System;
{$mode objfpc}{$modeswitch advancedrecords}
{$H-}{$I-}{$Q-}{$R-}{$V-}

interface

{$I system/types.inc}
{$I system/filetypes.inc}
{$I system/objecttypes.inc}
{$I system/varianttypes.inc}
{$I system/coreapi.inc}
{$I system/threadapi.inc}
{$I system/mathapi.inc}
{$I system/stringapi.inc}
{$I system/fileapi.inc}
{$I system/resourceapi.inc}

implementation

{$I system/internals.inc}

{$I system/kernel.inc}
{$if defined(CPUX86_64) or defined(CPUI386)}
  {$I system/fpu_x86.inc}
{$else}
  {$I system/fpu_masked.inc}
{$endif}
{$if defined(CPUX86_64)} {$I system/cpu_x86_64.inc}
{$elseif defined(CPUI386)} {$I system/cpu_i386.inc}
{$elseif defined(CPUAARCH64)} {$I system/cpu_aarch64.inc}
{$elseif defined(CPUARM)} {$I system/cpu_arm32.inc}
{$elseif defined(CPURISCV32)} {$I system/cpu_riscv32.inc}
{$else} {$I system/cpu_xtensa.inc}
{$endif}
{$I system/linux.inc}
{$I system/faults.inc}
{$ifdef PXX_BARE}
  {$I system/bare.inc}
{$endif}

{$I system/bits.inc}
{$I system/memory.inc}
{$I system/atomics.inc}
{$I system/locks.inc}
{$I system/arenas.inc}
{$I system/heap.inc}
{$ifdef PXX_HEAPCHECK}
  {$I system/heapcheck.inc}
{$endif}
{$I system/memorymanager.inc}
{$I system/heapforc.inc}
{$I system/arrays.inc}
{$I system/typeinfo.inc}

{$I system/shortstrings.inc}
{$I system/longstrings.inc}
{$I system/codepages.inc}
{$I system/ansistrings.inc}
{$I system/unicodestrings.inc}
{$I system/appends.inc}
{$I system/utf8.inc}
{$I system/lettercase.inc}
{$I system/stringmanager.inc}

{$I system/floats.inc}
{$I system/extended.inc}
{$ifdef FPUSOFT}
  {$I system/softcontrol.inc}
{$endif}
{$ifdef CPU32}
  {$I system/narrowatomics.inc}
  {$I system/narrowcpu.inc}
{$endif}
{$ifdef FPUSOFT}
  {$I system/softfloat.inc}
{$endif}
{$if not defined(CPUX86_64) and not defined(CPUI386)}
  {$I system/risccpu.inc}
{$endif}
{$I system/mathtables.inc}
{$I system/maths.inc}
{$I system/mathsforc.inc}
{$I system/random.inc}
{$I system/digits.inc}
{$I system/str.inc}
{$I system/val.inc}
{$I system/longreals.inc}
{$I system/fixed.inc}

{$I system/paths.inc}
{$I system/files.inc}
{$I system/textfiles.inc}
{$I system/textwrite.inc}
{$I system/textread.inc}

{$I system/objects.inc}
{$I system/interfaces.inc}
{$I system/unwind.inc}
{$I system/exceptions.inc}
{$I system/errors.inc}
{$I system/foreign.inc}
{$I system/traps.inc}
{$I system/threads.inc}
{$I system/synchronization.inc}
{$I system/process.inc}
{$I system/resources.inc}
{$I system/zones.inc}

end.
