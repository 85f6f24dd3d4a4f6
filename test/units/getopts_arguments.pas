program GetOptsArguments;
{ test: units parts }
{$mode objfpc}{$H+}

uses
  EightArguments, GetOpts;

var
  Options: array[0..4] of TOption;
  Flag: Char = '-';

procedure Parse(const ShortOpts: string; const Arguments: array of PChar);
var
  Words: array[0..9] of PChar;
  Answer: Char;
  I, Index: LongInt;
begin
  Words[0] := 'tool';
  for I := 0 to High(Arguments) do
    Words[I + 1] := Arguments[I];
  argv := @Words[0];
  OptInd := 0;
  repeat
    Index := 0;
    Answer := GetLongOpts(ShortOpts, @Options[0], Index);
    Write(Ord(Answer), '(', OptArg, ',', OptInd, ',', Index, ',', OptOpt, Flag, ') ');
  until Answer = EndOfOptions;
  for I := 1 to argc - 1 do
    Write(argv[I], ' ');
  WriteLn;
end;

begin
  Options[0].SetOption('alpha', No_Argument, nil, 'a');
  Options[1].SetOption('alps', Required_Argument);
  Options[2].SetOption('opt', Optional_Argument, nil, 'o');
  Options[3].SetOption('flag', No_Argument, @Flag, 'F');
  Parse('ab:c::', ['x', '-ab1', '-b', '2', 'y', '-c', '-c3', '-z']);
  Parse('a', ['--alpha', '--alp', '--alps=1', 'x', '--alps', '2', '--opt', '--o=3']);
  Parse('a', ['--flag', '--alpha=1', '--no', '-', '--', '-a', 'x', 'y']);
  Parse(':ab:', ['-a', '-a', '-aa', 'x', 'y', 'z', '-a', '-b']);
  Parse('+a', ['-a', 'x', '-a', 'y', '-a', 'z', '-a', '-a']);
  Parse('-a', ['-a', 'x', '-a', 'y', '-a', 'z', '-a', '--alps']);
end.
