{ The answers of a program that has no resources. }

function HInstance: TFPResourceHModule;
begin
  Result := 0;
end;

function Is_IntResource(Name: PChar): Boolean;
begin
  Result := PtrUInt(Name) <= High(Word);
end;

function MakeLangID(Primary, Sub: Word): Word;
begin
  Result := Primary and $3FF or Sub shl 10;
end;

function FindResource(Module: TFPResourceHModule; Name, ResType: PChar): TFPResourceHandle;
begin
  Result := 0;
end;

function FindResource(Module: TFPResourceHModule; const Name: AnsiString; ResType: PChar): TFPResourceHandle;
begin
  Result := 0;
end;

function FindResource(Module: TFPResourceHModule; const Name, ResType: AnsiString): TFPResourceHandle;
begin
  Result := 0;
end;

function LoadResource(Module: TFPResourceHModule; Resource: TFPResourceHandle): TFPResourceHGlobal;
begin
  Result := 0;
end;

function SizeOfResource(Module: TFPResourceHModule; Resource: TFPResourceHandle): LongWord;
begin
  Result := 0;
end;

function LockResource(Data: TFPResourceHGlobal): Pointer;
begin
  Result := nil;
end;

function UnlockResource(Data: TFPResourceHGlobal): LongBool;
begin
  Result := False;
end;

function FreeResource(Data: TFPResourceHGlobal): LongBool;
begin
  Result := False;
end;
