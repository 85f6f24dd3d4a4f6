{ Every Boolean and character type, and short-circuit against complete evaluation. }
{$mode objfpc}
function Say(Name: Char; Value: Boolean): Boolean;
begin
  Write(Name);
  Result := Value;
end;

var
  Calls: Integer;

function Count(Value: Boolean): Boolean;
begin
  Inc(Calls);
  Result := Value;
end;

var
  B: Boolean;
  BB: ByteBool;
  WB: WordBool;
  LB: LongBool;
  QB: QWordBool;
  B32: Boolean32;
  C: Char;
  W: WideChar;
  P: PInteger = nil;
begin
  WriteLn(Say('a', False) and Say('b', True), Say('c', True) or Say('d', True));
  WriteLn(Say('a', True) and Say('b', False) or not Say('c', False) and Say('d', True));
  WriteLn((P <> nil) and (P^ = 1), ' ', (P = nil) or (P^ = 1));
  {$B+}
  B := Count(False) and Count(True) or Count(True) or Count(False);
  {$B-}
  WriteLn(B, ' ', Calls, ' ', Count(True) xor Count(True), ' ', Calls);
  BB := True;
  WB := B;
  LB := LongBool(4);
  QB := LB;
  B32 := LB;
  WriteLn(ShortInt(BB), ' ', SmallInt(WB), ' ', LongInt(LB), ' ', Int64(QB), ' ', Ord(B32));
  B := LB;
  WriteLn(Ord(B), ' ', LB = True, ' ', LB and BB, ' ', not LB, ' ', LB, ' ', Boolean(Calls * 128), ' ', WordBool(Calls * 128));
  WriteLn(SizeOf(BB), SizeOf(WB), SizeOf(LB), SizeOf(QB), SizeOf(Boolean16), SizeOf(B32), SizeOf(Boolean64));
  WriteLn(False < True, ' ', Succ(False), ' ', Pred(B), ' ', Low(Boolean), ' ', True:6, False:2);
  for B := True downto False do
    Write(B, ' ');
  WriteLn;
  C := 'a';
  Inc(C, 2);
  WriteLn(C, Succ(C), Pred(C), UpCase(C), Chr(65), #66, #$43, '''', C:3, ' ', Ord(^A), ' ', Ord(^[), ' ', Ord(High(Char)));
  W := #$20AC;
  WriteLn(Ord(W), ' ', SizeOf(W), ' ', W > C, ' ', Ord(High(WideChar)), ' ', Char(Ord(C) + 256));
  W := C;
  WriteLn(Ord(W), ' ', W = 'c', ' ', 'a'#9'b'^I'c', ' ', Length(''''''), ' ', #200 > 'z');
end.
