{ What a call changes, when the same statement also names it. Range checks make no difference to that. }
{$mode objfpc}{$H+}
type
  TNode = record Left, Right: Integer end;
var
  Nodes: array of TNode;
  Stack: array[0..9] of Integer;
  Top, Count: Integer;
  Token: string;

function NewNode: Integer;
begin
  Result := Length(Nodes);
  SetLength(Nodes, 20 * Result);
end;

function Pop: Integer; begin Result := Stack[Top]; Dec(Top) end;
function Next: Integer; begin Inc(Count); Result := Count end;
function Short: ShortString; begin Str(Next, Result) end;
function Node: TNode; begin Result.Left := Next; Result.Right := 0 end;

procedure Reset;
begin
  for Top := 0 to 9 do Stack[Top] := 10 * Top;
  Top := 5;
  Count := 0;
  SetLength(Nodes, 3);
end;

procedure Unchecked;
begin
  Reset;
  Nodes[Top div 4].Left := NewNode;
  Inc(Nodes[Top mod 4].Left, NewNode);
  Stack[Count mod 9] := Next;
  WriteLn(Nodes[1].Left, ' ', Stack[1], ' ', Stack[Top] - Pop);
end;

{$R+}{$Q+}
procedure Checked;
begin
  Reset;
  Nodes[1].Left := NewNode;
  Inc(Nodes[1].Left, NewNode);
  Stack[Count + 1] := Next;
  WriteLn(Nodes[1].Left, ' ', Stack[2], ' ', Stack[Top] - Pop);
end;

function NextToken: string;
begin
  Token := StringOfChar('n', 20);
  Result := StringOfChar('r', 20);
end;

procedure Prefix(out Whole: string; const Rest: string);
begin
  Whole := 'x' + Rest;
end;

{ A variable given to an out parameter is emptied before any argument is evaluated. }
procedure EmptiedFirst;
begin
  Token := StringOfChar('a', 20);
  Prefix(Token, Token);
  WriteLn(Token);
  Token := StringOfChar('a', 20);
  Prefix(Token, LowerCase(Token) + 'b');
  WriteLn(Token);
end;

begin
  EmptiedFirst;
  Unchecked;
  Checked;
  Reset;
  Nodes[Next] := Node;
  WriteLn(Nodes[1].Left);
  WriteLn(Short + Short, ' ', Short + Short + Short, ' ', Short + '-' + Short + '-' + Short);
  Token := StringOfChar('o', 20);
  WriteLn(Token + '-' + NextToken + NextToken);
end.
