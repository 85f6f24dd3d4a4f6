{ The answers of a program that has no resources. }

function NamesResources: Boolean; external name 'pxx.namesresources';

{ To find nothing is right only if the program has asked for nothing to be linked. }
function NoResource: TFPResourceHandle;
begin
  Result := 0;
  if not NamesResources then
    Exit;
  WriteLn(StdErr, 'A resource was looked for, but pxx does not link the files of {$R}.');
  RuntimeError(ErrorFileNotFound);
end;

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
  Result := NoResource;
end;

function FindResource(Module: TFPResourceHModule; const Name: AnsiString; ResType: PChar): TFPResourceHandle;
begin
  Result := NoResource;
end;

function FindResource(Module: TFPResourceHModule; const Name, ResType: AnsiString): TFPResourceHandle;
begin
  Result := NoResource;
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
