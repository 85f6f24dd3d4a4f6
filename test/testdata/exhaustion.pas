{ Memory runs out in each size, again and again, and the program goes on. A bare board has a limit of its own. }
{ test: targets x86_64,i386 qemu ignores a limit on the address space }
program exhaustion;
{$mode objfpc}{$H+}
uses SysUtils {$ifndef PXX_BARE}, BaseUnix{$endif};

function Exhaust(Size: Pointer): PtrInt;
var
  Head: PPointer = nil;
  P: PPointer;
  Round: Integer;
begin
  Result := 0;
  for Round := 1 to 20 do
    try
      try
        repeat
          GetMem(P, PtrUInt(Size));
          P^ := Head;
          Head := P;
        until False;
      except
        raise;
      end;
    except
      on E: EOutOfMemory do
        Inc(Result, Ord(E.Message = 'Out of memory'));
    end;
  ReturnNilIfGrowHeapFails := True;
  Inc(Result, Ord(AllocMem(PtrUInt(Size)) = nil));
  ReturnNilIfGrowHeapFails := False;
  while Head <> nil do
  begin
    P := Head;
    Head := P^;
    FreeMem(P);
  end;
end;

procedure Grow;
var
  Text: string = '';
  Numbers: array of Int64 = nil;
begin
  try
    repeat
      Text := Text + StringOfChar('x', 1000000);
    until False;
  except
    on EOutOfMemory do
      WriteLn('string ', (Length(Text) > 10000000) and (Text[Length(Text)] = 'x'));
  end;
  Text := '';
  try
    repeat
      SetLength(Numbers, Length(Numbers) + 500000);
    until False;
  except
    on EOutOfMemory do
      WriteLn('array ', Length(Numbers) > 1000000);
  end;
end;

var
  Size: PtrInt;
{$ifndef PXX_BARE}
  Limit: TRLimit = (rlim_cur: 80 shl 20; rlim_max: 80 shl 20);
{$endif}
begin
{$ifndef PXX_BARE}
  FpSetRLimit(RLIMIT_AS, @Limit);
{$endif}
  for Size in [24, 200, 3000, 100000, 5000000] do
    WriteLn(Size, ' ', Exhaust(Pointer(Size)));
  Grow;
{$ifndef PXX_BARE}
  if WaitForThreadTerminate(BeginThread(@Exhaust, Pointer(40)), 0) <> 21 then
    WriteLn('not in a thread');
{$endif}
  FreeMem(GetMem(50 shl 20));
end.
