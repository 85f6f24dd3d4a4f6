{ Threads that share strings, arrays, interfaces and Variants, and the rest of System's routines for them. }
{$mode objfpc}{$H+}
uses cthreads, SysUtils, Variants;

{$ifdef DYNAMIC}
function pthread_create(out Handle: PtrUInt; Attributes, Entry, Parameter: Pointer): LongInt; cdecl; external 'c';
function pthread_join(Handle: PtrUInt; Outcome: PPointer): LongInt; cdecl; external 'c';
{$endif}

const
  Workers = 4;
  Rounds = 300;

type
  INamed = interface
    function Name: string;
  end;

  TNamed = class(TInterfacedObject, INamed)
    FName: string;
    class threadvar MadeHere: LongInt;
    constructor Create(const AName: string);
    destructor Destroy; override;
    function Name: string;
  end;

var
  Living, Mistakes: LongInt;
  Sum: Int64;
  Guard: TRTLCriticalSection;
  Start: PEventState;
  Ping, Pong: PRTLEvent;
  Stop: Boolean;
  Arrived, Awaited: LongInt;
  { Nobody changes these while the threads run. }
  FixedText: string;
  FixedNamed: INamed;
  FixedValue: Variant;
  { Guard protects these. }
  Slot: record
    Text: string;
    Words: array of UnicodeString;
    Named: INamed;
    Value: Variant;
    Turns: LongInt;
  end;

threadvar
  Mine: LongInt;
  MyText: string;

constructor TNamed.Create(const AName: string);
begin
  FName := AName;
  InterlockedIncrement(Living);
  Inc(MadeHere);
end;

destructor TNamed.Destroy;
begin
  InterlockedDecrement(Living);
end;

function TNamed.Name: string;
begin
  Result := FName;
end;

procedure Expect(Holds: Boolean);
begin
  if not Holds then
    InterlockedIncrement(Mistakes);
end;

procedure ReadFixed;
var
  Text: string;
  Named: INamed;
  Value: Variant;
begin
  Text := FixedText;
  Named := FixedNamed;
  Value := FixedValue;
  Text[1] := 'F';
  Expect((Text = 'Fixed 1') and (Named.Name = 'fixed 1') and (Value = 'fixed 1'));
end;

{ Each thread frees what another has made. }
procedure Exchange(const Text: string);
var
  Old: string;
  Words: array of UnicodeString;
  Named: INamed;
  Value: Variant;
begin
  EnterCriticalSection(Guard);
  EnterCriticalSection(Guard);
  Old := Slot.Text;
  Words := Slot.Words;
  Named := Slot.Named;
  Value := Slot.Value;
  LeaveCriticalSection(Guard);
  Slot.Text := Text;
  Slot.Words := [UnicodeString(Text)];
  Slot.Named := TNamed.Create(Text);
  Slot.Value := Text;
  Inc(Slot.Turns);
  LeaveCriticalSection(Guard);
  Expect((Old = '') or (Named.Name = Old) and (Value = Old) and (string(Words[0]) = Old));
end;

procedure RaiseAndCatch(const Text: string; Bad: PLongInt);
begin
  try
    try
      if Bad = nil then
        Bad^ := 1;
      raise Exception.Create(Text);
    finally
      ThreadSwitch;
    end;
  except
    on EAccessViolation do Expect(Bad = nil);
    on E: Exception do Expect(E.Message = Text);
  end;
end;

function Work(P: Pointer): PtrInt;
var
  I: LongInt;
begin
  Expect((Mine = 0) and (MyText = '') and (TNamed.MadeHere = 0));
  Mine := PtrInt(P);
  BasicEventWaitFor(High(Cardinal), Start);
  for I := 1 to Rounds do
  begin
    MyText := IntToStr(Mine) + StringOfChar('.', I);
    ReadFixed;
    Exchange(MyText);
    if I mod 50 = 0 then
      RaiseAndCatch(MyText, @I);
    InterlockedExchangeAdd64(Sum, $100000001);
  end;
  RaiseAndCatch('', nil);
  Expect((Mine = PtrInt(P)) and (TNamed.MadeHere = Rounds));
  Result := 10 * Mine;
end;

function IsStopped: Boolean;
begin
  Result := Stop;
end;

function Answer(P: Pointer): PtrInt;
var
  I: LongInt;
begin
  TThreadID(P^) := GetCurrentThreadId;
  Expect(TryEnterCriticalSection(Guard) = 0);
  for I := 1 to 20 do
  begin
    RTLEventWaitFor(Ping);
    RTLEventSetEvent(Pong);
  end;
  InterlockedIncrement(Arrived);
  while not IsStopped do
    ;
  WriteLn('a thread has its own Output');
  EndThread(7);
  Result := 0;
end;

{$ifdef DYNAMIC}
function WorkForC(P: Pointer): Pointer; cdecl;
begin
  Result := Pointer(Work(P));
end;
{$endif}

procedure Share;
var
  Handles: array[1..Workers] of TThreadID;
  I: LongInt;
  Outcome: Pointer;
begin
  Start := BasicEventCreate(nil, True, False, '');
  for I := 1 to Workers - 1 do
    Handles[I] := BeginThread(@Work, Pointer(PtrInt(I)));
{$ifdef DYNAMIC}
  pthread_create(PtrUInt(Handles[Workers]), nil, @WorkForC, Pointer(Workers));
{$else}
  BeginThread(@Work, Pointer(Workers), Handles[Workers], 128 * 1024);
{$endif}
  WriteLn('before it is set: ', BasicEventWaitFor(1, Start));
  BasicEventSetEvent(Start);
  for I := 1 to Workers - 1 do
    Write(WaitForThreadTerminate(Handles[I], 0), ' ');
{$ifdef DYNAMIC}
  pthread_join(PtrUInt(Handles[Workers]), @Outcome);
{$else}
  Outcome := Pointer(PtrUInt(WaitForThreadTerminate(Handles[Workers], 0)));
{$endif}
  WriteLn(PtrUInt(Outcome));
  WriteLn('still set: ', BasicEventWaitFor(0, Start));
  BasicEventDestroy(Start);
  WriteLn(Slot.Turns, ' turns, sum ', HexStr(Sum, 12), ', mine ', Mine, ', ', IsMultiThread);
end;

procedure Converse;
var
  Handle, Seen: TThreadID;
  I: LongInt;
begin
  Ping := RTLEventCreate;
  Pong := RTLEventCreate;
  RTLEventWaitFor(Pong, 1);
  Flush(Output);
  EnterCriticalSection(Guard);
  Handle := BeginThread(@Answer, @Seen);
  for I := 1 to 20 do
  begin
    RTLEventSetEvent(Ping);
    RTLEventWaitFor(Pong);
  end;
  LeaveCriticalSection(Guard);
  Awaited := 1 + ParamCount;
  while Arrived < Awaited do
    ;
  Stop := True;
  I := WaitForThreadTerminate(Handle, 0);
  CloseThread(Handle);
  WriteLn('ended with ', I, ', ', Seen = Handle, ' ', Seen <> GetCurrentThreadId);
  RTLEventDestroy(Ping);
  RTLEventDestroy(Pong);
end;

procedure Prepare;
begin
  FixedText := 'fixed ' + IntToStr(1);
  FixedNamed := TNamed.Create(FixedText);
  FixedValue := FixedText;
end;

begin
  InitCriticalSection(Guard);
  Mine := 99;
  Prepare;
  Share;
  Converse;
  DoneCriticalSection(Guard);
  Finalize(Slot);
  FixedNamed := nil;
  WriteLn(Living, ' objects left, ', Mistakes, ' mistakes');
end.
