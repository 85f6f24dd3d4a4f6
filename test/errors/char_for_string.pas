{ test: differs fpc passes the Char, and the callee takes it for an address }
{$mode objfpc}
type TPrint = function(Level: LongInt; Format: PChar): LongInt; cdecl; varargs;
function sqlite3_mprintf(Format: PChar): PChar; cdecl; varargs; external 'sqlite3';
function printf(Format: PChar; Args: array of const): LongInt; cdecl; external 'c';
var Print: TPrint; C: Char;
begin
  sqlite3_mprintf('%s', 'c'); { error: wants a string here }
  sqlite3_mprintf('%Q %*d %q', 'ab', 1, 2, C); { error: wants a string here }
  sqlite3_mprintf('%Q %c %s %%s', 'ab', 'c', PChar('c'));
  printf('%2$s %1$c', ['c', 'd']); { error: wants a string here }
  Print(1, '%-5s', 'c'); { error: wants a string here }
end.
