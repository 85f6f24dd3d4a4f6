{ Pointers: arithmetic, indexing, forward references, New and Dispose, casts of variables and absolute. }
{$mode objfpc}{$H+}
type
  PNode = ^TNode;
  PPNode = ^PNode;
  TNode = record
    Name: string;
    Next: PNode;
  end;
  TQuad = packed array[0..3] of Byte;
  TPair = packed record Low, High: Word end;

procedure InsertSorted(Link: PPNode; const Name: string);
var
  Node: PNode;
begin
  while Assigned(Link^) and (Link^^.Name < Name) do
    Link := @Link^^.Next;
  New(Node);
  Node^.Name := Name + '!';
  Node^.Next := Link^;
  Link^ := Node;
end;

function SecondByte(Value: Cardinal): Byte;
var
  Bytes: TQuad absolute Value;
  Answer: Byte absolute Result;
begin
  Answer := Bytes[1];
end;

var
  Numbers: array[0..5] of LongInt = (10, 11, 12, 13, 14, 15);
  Third: LongInt absolute Numbers[2];
  Short: ShortString;
  Size: Byte absolute Short;
  P, Q: PLongInt;
  Raw: Pointer;
  List, Node: PNode;
  C: Cardinal;
  F: Single;
begin
  P := @Numbers[1];
  Q := P + 3;
  WriteLn(P^, ' ', Q^, ' ', Q - P, ' ', P[2], ' ', Q[-1], ' ', (Q - 2)^, ' ', P < Q, ' ', P = Q);
  Inc(P);
  Dec(Q, 2);
  P[1] := 99;
  Raw := @Numbers;
  Inc(Raw, 4);
  WriteLn(P = Q, ' ', Numbers[3], ' ', PLongInt(Raw + 8)^, ' ', PByte(P) - PByte(Raw), ' ', LongInt(Raw^), ' ', Third);
  WriteLn(PtrUInt(Addr(Numbers[2])) - PtrUInt(@Numbers), ' ', PtrUInt(@PNode(nil)^.Next) = SizeOf(Pointer));
  InsertSorted(@List, 'm');
  InsertSorted(@List, 'z');
  InsertSorted(@List, 'a');
  while List <> nil do
  begin
    Node := List;
    List := List^.Next;
    Write(Node^.Name);
    Dispose(Node);
  end;
  P := New(PLongInt);
  P^ := 5;
  WriteLn(P^);
  Dispose(P);
  C := $04030201;
  TQuad(C)[3] := 9;
  TPair(C).Low := $0605;
  Inc(TPair(C).High);
  F := 1;
  WriteLn(HexStr(C, 8), ' ', SecondByte(C), ' ', HexStr(PCardinal(@F)^, 8), ' ', Cardinal(TQuad(C)) = C);
  Short := 'abcdef';
  Size := 3;
  WriteLn(Short);
end.
