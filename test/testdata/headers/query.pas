program Query;
{$mode objfpc}{$H+}{$linklib sqlite3}

uses
  SQLite in 'sqlite3.h';

procedure Twice(Context: Psqlite3_context; Count: LongInt; Arguments: PPsqlite3_value); cdecl;
begin
  sqlite3_result_double(Context, 2 * sqlite3_value_double(Arguments[0]));
end;

function Show(Data: Pointer; Count: LongInt; Values, Names: PPChar): LongInt; cdecl;
begin
  WriteLn(Names[0], '=', Values[0], ' ', Names[1], '=', Values[1]);
  Result := SQLITE_OK;
end;

var
  Database: Psqlite3;
  Statement: ^sqlite3_stmt;
  Command: PChar;
begin
  sqlite3_open_v2(':memory:', @Database, SQLITE_OPEN_READWRITE or SQLITE_OPEN_CREATE, nil);
  sqlite3_create_function(Database, 'twice', 1, SQLITE_UTF8, nil, @Twice, nil, nil);
  Command := sqlite3_mprintf('create table t(name, size); insert into t values(%Q, %.1f)', 'it''s', 1.5);
  sqlite3_exec(Database, Command, nil, nil, nil);
  sqlite3_free(Command);
  sqlite3_prepare_v2(Database, 'insert into t values(?, ?)', -1, @Statement, nil);
  sqlite3_bind_text(Statement, 1, 'wide', -1, SQLITE_TRANSIENT);
  sqlite3_bind_int64(Statement, 2, 5000000000);
  WriteLn(sqlite3_step(Statement) = SQLITE_DONE, ' ', sqlite3_finalize(Statement), ' ', sqlite3_version = SQLITE_VERSION);
  sqlite3_exec(Database, 'select name, twice(size) as size from t', @Show, nil, nil);
  WriteLn(sqlite3_exec(Database, 'nonsense', nil, nil, nil), ' ', SQLITE_IOERR_READ, ' ', sqlite3_close(Database));
end.
