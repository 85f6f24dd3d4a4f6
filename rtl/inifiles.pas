{ Files of sections and keys. Comments and the order of lines outlast a change. }
unit IniFiles;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

uses
  SysUtils, Classes, Contnrs;

type
  TStringHash = class
  private
    FTable: TFPDataHashTable;
    FAddReplacesExisting: Boolean;
  public
    constructor Create(Capacity: Cardinal = 256);
    destructor Destroy; override;
    procedure Add(const Key: string; Value: Integer);
    procedure Clear;
    function Modify(const Key: string; Value: Integer): Boolean;
    procedure Remove(const Key: string);
    function ValueOf(const Key: string): Integer;
    property AddReplacesExisting: Boolean read FAddReplacesExisting write FAddReplacesExisting;
  end;

  THashedStringList = class(TStringList)
  private
    FIndexes: array[Boolean] of TStringHash;  { of the lines and of their names; nil after a change }
    FIndexedCase: Boolean;
    procedure DropIndexes;
    function Lookup(const S: string; ByName: Boolean): Integer;
  protected
    procedure Changed; override;
  public
    destructor Destroy; override;
    function IndexOf(const S: string): Integer; override;
    function IndexOfName(const Name: string): Integer; override;
  end;

  { A comment is a key or a section whose name begins with a semicolon. A line without "=" is a key without a name. }
  TIniFileKey = class
  private
    FIdent, FValue: string;
  public
    constructor Create(const AIdent, AValue: string);
    property Ident: string read FIdent write FIdent;
    property Value: string read FValue write FValue;
  end;

  TIniFileKeyList = class(TObjectList)
  private
    function GetKey(Index: Integer): TIniFileKey;
  public
    property Items[Index: Integer]: TIniFileKey read GetKey; default;
  end;

  TIniFileSection = class
  private
    FName: string;
    FKeyList: TIniFileKeyList;
  public
    constructor Create(const AName: string);
    destructor Destroy; override;
    function Empty: Boolean;
    property Name: string read FName;
    property KeyList: TIniFileKeyList read FKeyList;
  end;

  TIniFileSectionList = class(TObjectList)
  private
    function GetSection(Index: Integer): TIniFileSection;
  public
    property Items[Index: Integer]: TIniFileSection read GetSection; default;
  end;

  TIniFileOption = (ifoStripComments, ifoStripInvalid, ifoEscapeLineFeeds, ifoCaseSensitive, ifoStripQuotes,
    ifoFormatSettingsActive, ifoWriteStringBoolean);
  TIniFileOptions = set of TIniFileOption;
  TSectionValuesOption = (svoIncludeComments, svoIncludeInvalid, svoIncludeQuotes);
  TSectionValuesOptions = set of TSectionValuesOption;

  TCustomIniFile = class
  private
    FFileName: string;
    FOptions: TIniFileOptions;
    FEncoding: TEncoding;
    FOwnsEncoding: Boolean;
    FBoolTrueStrings, FBoolFalseStrings: TStringArray;
    function GetOption(Option: TIniFileOption): Boolean;
    procedure SetOption(Option: TIniFileOption; Value: Boolean);
    function SameName(const A, B: string): Boolean;
    function Names(const Section: string): TStringArray;
    function Settings: TFormatSettings;
  protected
    procedure SetEncoding(const Value: TEncoding); virtual;
  public
    FormatSettings: TFormatSettings;
    constructor Create(const AFileName: string; AOptions: TIniFileOptions = []); overload; virtual;
    constructor Create(const AFileName: string; AEscapeLineFeeds: Boolean); overload; virtual;
    constructor Create(const AFileName: string; AEncoding: TEncoding; AOptions: TIniFileOptions = []); overload;
    constructor Create(const AFileName: string; AEncoding: TEncoding; AOwnsEncoding: Boolean;
      AOptions: TIniFileOptions = []); overload;
    destructor Destroy; override;
    function ReadString(const Section, Ident, Default: string): string; virtual; abstract;
    procedure WriteString(const Section, Ident, Value: string); virtual; abstract;
    procedure ReadSection(const Section: string; Strings: TStrings); virtual; abstract;
    procedure ReadSections(Strings: TStrings); virtual; abstract;
    procedure EraseSection(const Section: string); virtual; abstract;
    procedure DeleteKey(const Section, Ident: string); virtual; abstract;
    procedure UpdateFile; virtual; abstract;
    procedure ReadSectionValues(const Section: string; Strings: TStrings; AOptions: TSectionValuesOptions); overload; virtual;
    procedure ReadSectionValues(const Section: string; Strings: TStrings); overload; virtual;
    function SectionExists(const Section: string): Boolean; virtual;
    function ValueExists(const Section, Ident: string): Boolean; virtual;
    procedure SetBoolStringValues(BoolValue: Boolean; Values: array of string);
    function ReadBool(const Section, Ident: string; Default: Boolean): Boolean; virtual;
    procedure WriteBool(const Section, Ident: string; Value: Boolean); virtual;
    function ReadInteger(const Section, Ident: string; Default: LongInt): LongInt; virtual;
    procedure WriteInteger(const Section, Ident: string; Value: LongInt); virtual;
    function ReadInt64(const Section, Ident: string; Default: Int64): Int64; virtual;
    procedure WriteInt64(const Section, Ident: string; Value: Int64); virtual;
    function ReadFloat(const Section, Ident: string; Default: Double): Double; virtual;
    procedure WriteFloat(const Section, Ident: string; Value: Double); virtual;
    function ReadDate(const Section, Ident: string; Default: TDateTime): TDateTime; virtual;
    procedure WriteDate(const Section, Ident: string; Value: TDateTime); virtual;
    function ReadTime(const Section, Ident: string; Default: TDateTime): TDateTime; virtual;
    procedure WriteTime(const Section, Ident: string; Value: TDateTime); virtual;
    function ReadDateTime(const Section, Ident: string; Default: TDateTime): TDateTime; virtual;
    procedure WriteDateTime(const Section, Ident: string; Value: TDateTime); virtual;
    function ReadBinaryStream(const Section, Name: string; Value: TStream): Integer; virtual;
    procedure WriteBinaryStream(const Section, Name: string; Value: TStream); virtual;
    property FileName: string read FFileName;
    property Encoding: TEncoding read FEncoding write SetEncoding;
    property OwnsEncoding: Boolean read FOwnsEncoding;
    property Options: TIniFileOptions read FOptions write FOptions;
    property EscapeLineFeeds: Boolean index ifoEscapeLineFeeds read GetOption;
    property CaseSensitive: Boolean index ifoCaseSensitive read GetOption write SetOption;
    property StripQuotes: Boolean index ifoStripQuotes read GetOption write SetOption;
    property FormatSettingsActive: Boolean index ifoFormatSettingsActive read GetOption write SetOption;
    property BoolTrueStrings: TStringArray read FBoolTrueStrings write FBoolTrueStrings;
    property BoolFalseStrings: TStringArray read FBoolFalseStrings write FBoolFalseStrings;
  end;

  TIniFile = class(TCustomIniFile)
  private
    FSections: TIniFileSectionList;
    FStream: TStream;
    FCacheUpdates, FDirty, FWriteBOM: Boolean;
    procedure Parse(Lines: TStrings);
    procedure Print(Lines: TStrings; GapAfterComments: Boolean);
    function FindSection(const Name: string): TIniFileSection;
    function FindKey(const Section, Ident: string): TIniFileKey;
    function KeysOf(const Section: string): specialize TArray<TIniFileKey>;
    procedure SetCacheUpdates(Value: Boolean);
    procedure SetWriteBOM(Value: Boolean);
  protected
    procedure ReadIniValues;
    procedure MaybeUpdateFile;
    property Dirty: Boolean read FDirty;
  public
    constructor Create(const AFileName: string; AOptions: TIniFileOptions = []); overload; override;
    constructor Create(AStream: TStream; AOptions: TIniFileOptions = []); overload;
    constructor Create(AStream: TStream; AEscapeLineFeeds: Boolean); overload;
    constructor Create(AStream: TStream; AEncoding: TEncoding; AOptions: TIniFileOptions = []); overload;
    constructor Create(AStream: TStream; AEncoding: TEncoding; AOwnsEncoding: Boolean; AOptions: TIniFileOptions = []);
      overload;
    destructor Destroy; override;
    function SectionExists(const Section: string): Boolean; override;
    function ValueExists(const Section, Ident: string): Boolean; override;
    function ReadString(const Section, Ident, Default: string): string; override;
    procedure WriteString(const Section, Ident, Value: string); override;
    procedure ReadSection(const Section: string; Strings: TStrings); override;
    procedure ReadSectionRaw(const Section: string; Strings: TStrings);
    procedure ReadSections(Strings: TStrings); override;
    procedure ReadSectionValues(const Section: string; Strings: TStrings; AOptions: TSectionValuesOptions); overload; override;
    procedure EraseSection(const Section: string); override;
    procedure DeleteKey(const Section, Ident: string); override;
    procedure UpdateFile; override;
    property Stream: TStream read FStream;
    property CacheUpdates: Boolean read FCacheUpdates write SetCacheUpdates;
    property WriteBOM: Boolean read FWriteBOM write SetWriteBOM;
  end;

  TMemIniFile = class(TIniFile)
    constructor Create(const AFileName: string; AOptions: TIniFileOptions = []); overload; override;
    procedure Clear;
    procedure GetStrings(List: TStrings);
    procedure SetStrings(List: TStrings);
    procedure Rename(const AFileName: string; Reload: Boolean);
  end;

implementation

const
  Escaping: array[Boolean] of TIniFileOptions = ([], [ifoEscapeLineFeeds]);

function IsComment(const Name: string): Boolean;
begin
  Result := Name.StartsWith(';');
end;

{$I inifiles/hashes.inc}
{$I inifiles/values.inc}
{$I inifiles/sections.inc}

end.
