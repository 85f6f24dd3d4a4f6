{ Options on the command line, as GNU's getopt reads them. Options are moved ahead of the other arguments in argv. }
unit GetOpts;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

const
  No_Argument = 0;
  Required_Argument = 1;
  Optional_Argument = 2;
  EndOfOptions = #255;

type
  POption = ^TOption;
  TOption = record
    Name: string;
    Has_arg: SmallInt;
    Flag: PChar;
    Value: Char;
    procedure SetOption(const AName: string; AHas_arg: SmallInt = 0; AFlag: PChar = nil; AValue: Char = #0);
  end;
  Orderings = (require_order, permute, return_in_order);

var
  OptSpecifier: set of Char = ['-'];
  OptArg: string;
  OptInd: LongInt;  { 0 starts afresh }
  OptErr: Boolean = True;
  OptOpt: Char = '?';

function GetOpt(ShortOpts: string): Char;
{ LongOpts ends with an empty name. LongInd counts from 1. }
function GetLongOpts(ShortOpts: string; LongOpts: POption; var LongInd: LongInt): Char;

implementation

var
  Ordering: Orderings;
  Letters: PChar;  { what is left of a group of short options }
  FirstOperand, PastOperands: LongInt;  { the arguments that were stepped over }

procedure TOption.SetOption(const AName: string; AHas_arg: SmallInt; AFlag: PChar; AValue: Char);
begin
  Name := AName;
  Has_arg := AHas_arg;
  Flag := AFlag;
  Value := AValue;
end;

function Complain(const Message: string; Answer: Char = '?'): Char;
begin
  if OptErr then
    WriteLn(argv[0], Message);
  Result := Answer;
end;

function IsOption(Index: LongInt): Boolean;
begin
  Result := (argv[Index][0] in OptSpecifier) and (argv[Index][1] <> #0);
end;

{ Moves the options that were read since the last operands ahead of those. }
procedure MoveOptionsAhead;
var
  Option: PChar;
begin
  while PastOperands < OptInd do
  begin
    Option := argv[PastOperands];
    Move(argv[FirstOperand], argv[FirstOperand + 1], (PastOperands - FirstOperand) * SizeOf(PChar));
    argv[FirstOperand] := Option;
    Inc(FirstOperand);
    Inc(PastOperands);
  end;
end;

{ Leaves OptInd at the next argument to report, or if there is none at the first operand. }
function Advance: Boolean;
begin
  MoveOptionsAhead;
  while (Ordering = permute) and (OptInd < argc) and not IsOption(OptInd) do
    Inc(OptInd);
  PastOperands := OptInd;
  Result := (OptInd < argc) and (IsOption(OptInd) or (Ordering = return_in_order));
  if Result and (string(argv[OptInd]) = '--') then
  begin
    Inc(OptInd);
    MoveOptionsAhead;
    Result := False;
  end;
  if not Result then
    OptInd := FirstOperand;
end;

function TakeArgument: Boolean;
begin
  Result := OptInd < argc;
  if not Result then
    Exit;
  OptArg := argv[OptInd];
  Inc(OptInd);
end;

function ShortOption(const ShortOpts: string; Missing: Char): Char;
var
  At: SizeInt;
begin
  Result := Letters^;
  Inc(Letters);
  At := Pos(Result, ShortOpts);
  if (Result <> ':') and (At > 0) and (Copy(ShortOpts, At + 1, 1) = ':') then
  begin
    OptArg := Letters;
    Letters := nil;
    Inc(OptInd);
    if (OptArg <> '') or (Copy(ShortOpts, At + 2, 1) = ':') or TakeArgument then
      Exit;
    OptOpt := Result;
    Exit(Complain(': option requires an argument -- ' + OptOpt, Missing));
  end;
  if Letters^ = #0 then
    Inc(OptInd);
  if (Result <> ':') and (At > 0) then
    Exit;
  OptOpt := Result;
  Result := Complain(': illegal option -- ' + OptOpt);
end;

function LongOption(LongOpts: POption; var LongInd: LongInt; Missing: Char): Char;
var
  Text, Name: string;
  Index, Found, Matches: LongInt;
begin
  Text := argv[OptInd] + 2;
  Inc(OptInd);
  Name := Copy(Text, 1, Pos('=', Text + '=') - 1);
  Index := 0;
  Found := 0;
  Matches := 0;
  while (LongOpts[Index].Name <> '') and ((Matches = 0) or (LongOpts[Found].Name <> Name)) do
  begin
    if Pos(Name, LongOpts[Index].Name) = 1 then
    begin
      Found := Index;
      Inc(Matches);
    end;
    Inc(Index);
  end;
  if Matches = 0 then
    Exit(Complain(' unrecognized option "--' + Name + '"'));
  if (Matches > 1) and (LongOpts[Found].Name <> Name) then
    Exit(Complain(': option "' + Name + '" is ambiguous'));
  if (Name <> Text) and (LongOpts[Found].Has_arg = No_Argument) then
    Exit(Complain(': option "--' + LongOpts[Found].Name + '" doesn''t allow an argument'));
  OptArg := Copy(Text, Length(Name) + 2);
  if (Name = Text) and (LongOpts[Found].Has_arg = Required_Argument) and not TakeArgument then
    Exit(Complain(': option ' + LongOpts[Found].Name + ' requires an argument', Missing));
  LongInd := Found + 1;
  if LongOpts[Found].Flag = nil then
    Exit(LongOpts[Found].Value);
  LongOpts[Found].Flag^ := LongOpts[Found].Value;
  Result := #0;
end;

function GetLongOpts(ShortOpts: string; LongOpts: POption; var LongInd: LongInt): Char;
var
  Missing: Char = '?';
begin
  OptArg := '';
  if OptInd = 0 then
  begin
    OptInd := 1;
    OptOpt := '?';
    FirstOperand := 1;
    PastOperands := 1;
    Letters := nil;
    case PChar(ShortOpts)^ of
      '+': Ordering := require_order;
      '-': Ordering := return_in_order;
    else
      Ordering := permute;
    end;
  end;
  if PChar(ShortOpts)^ = ':' then
    Missing := ':';
  if (Letters = nil) or (Letters^ = #0) then
  begin
    if not Advance then
      Exit(EndOfOptions);
    if not IsOption(OptInd) and TakeArgument then
      Exit(#0);
    if (LongOpts <> nil) and (argv[OptInd][1] in OptSpecifier) then
      Exit(LongOption(LongOpts, LongInd, Missing));
    Letters := argv[OptInd] + 1;
  end;
  Result := ShortOption(ShortOpts, Missing);
end;

function GetOpt(ShortOpts: string): Char;
var
  Unused: LongInt = 0;
begin
  Result := GetLongOpts(ShortOpts, nil, Unused);
end;

end.
