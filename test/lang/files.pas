{ Text, typed and untyped files, standard input, and I/O checking switched off. }
{$mode objfpc}{$H+}
type
  TEntry = packed record Id: Word; Name: string[5] end;
var
  T: Text;
  Entries: file of TEntry;
  Raw: file;
  E: TEntry;
  N, M, Got: Integer;
  D: Double;
  C: Char;
  Short: string[3];
  Line: string;
  Buffer: array[0..99] of Byte;
begin
  ReadLn(N, M, D);
  Read(C, Short);
  ReadLn(Line);
  WriteLn(N + M, ' ', D:0:1, ' ', C, '|', Short, '|', Line, '|', Eof);
  while not SeekEof do
  begin
    Read(Input, N);
    Write(Output, N:3);
  end;
  WriteLn;
  Assign(T, 'notes');
  Rewrite(T);
  WriteLn(T, 'one', 2:3, True);
  Close(T);
  Append(T);
  Write(T, 'no end');
  Close(T);
  Reset(T);
  while not Eof(T) do
  begin
    ReadLn(T, Line);
    WriteLn('<', Line, '>');
  end;
  Close(T);
  Erase(T);
  Assign(Entries, 'entries');
  Rewrite(Entries);
  for N := 1 to 3 do
  begin
    E.Id := N;
    E.Name := StringOfChar('x', N);
    Write(Entries, E, E);
  end;
  Seek(Entries, 3);
  Read(Entries, E);
  WriteLn(E.Id, E.Name, FilePos(Entries), FileSize(Entries));
  Truncate(Entries);
  Close(Entries);
  Assign(Raw, 'entries');
  Reset(Raw, 1);
  BlockRead(Raw, Buffer, SizeOf(Buffer), Got);
  WriteLn(Got, ' ', Buffer[16], Eof(Raw));
  Close(Raw);
  {$I-}
  Reset(T);
  N := IOResult;
  ReadLn(T, Line);
  M := IOResult;
  WriteLn(N, ' ', M, ' ', IOResult);
end.
