{ Resources. pxx links none, so a search finds none. }

type
  HModule = PtrUInt;
  HGlobal = PtrUInt;
  TResourceHandle = PtrUInt;
  TFPResourceHandle = PtrUInt;
  TFPResourceHModule = PtrUInt;
  TFPResourceHGlobal = PtrUInt;
  MakeIntResource = PChar;

const
  RT_CURSOR = PChar(1);
  RT_BITMAP = PChar(2);
  RT_ICON = PChar(3);
  RT_MENU = PChar(4);
  RT_DIALOG = PChar(5);
  RT_STRING = PChar(6);
  RT_FONTDIR = PChar(7);
  RT_FONT = PChar(8);
  RT_ACCELERATOR = PChar(9);
  RT_RCDATA = PChar(10);
  RT_MESSAGETABLE = PChar(11);
  RT_GROUP_CURSOR = PChar(12);
  RT_GROUP_ICON = PChar(14);
  RT_VERSION = PChar(16);
  RT_ANICURSOR = PChar(21);
  RT_ANIICON = PChar(22);
  RT_HTML = PChar(23);
  RT_MANIFEST = PChar(24);

function HInstance: TFPResourceHModule;
function Is_IntResource(Name: PChar): Boolean;
function MakeLangID(Primary, Sub: Word): Word;
function FindResource(Module: TFPResourceHModule; Name, ResType: PChar): TFPResourceHandle;
function FindResource(Module: TFPResourceHModule; const Name: AnsiString; ResType: PChar): TFPResourceHandle;
function FindResource(Module: TFPResourceHModule; const Name, ResType: AnsiString): TFPResourceHandle;
function LoadResource(Module: TFPResourceHModule; Resource: TFPResourceHandle): TFPResourceHGlobal;
function SizeOfResource(Module: TFPResourceHModule; Resource: TFPResourceHandle): LongWord;
function LockResource(Data: TFPResourceHGlobal): Pointer;
function UnlockResource(Data: TFPResourceHGlobal): LongBool;
function FreeResource(Data: TFPResourceHGlobal): LongBool;
