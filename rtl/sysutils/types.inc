{ Plain types, constants and variables. }

type
  THandle = System.THandle;
  TProcedure = procedure;
  TFileName = type string;
  PString = ObjPas.PString;
  TIntegerSet = set of 0..31;
  TSysCharSet = set of AnsiChar;
  PSysCharSet = ^TSysCharSet;
  TByteArray = array[0..32767] of Byte;
  PByteArray = ^TByteArray;
  TWordArray = array[0..16383] of Word;
  PWordArray = ^TWordArray;
  TBytes = array of Byte;
  TStringArray = array of string;
  TCharArray = array of Char;
  TUnicodeCharArray = array of UnicodeChar;
  generic TArray<T> = array of T;
  TFileRec = FileRec;
  TTextRec = TextRec;

  WordRec = packed record
    Lo, Hi: Byte;
  end;
  LongRec = packed record
    case Integer of
      0: (Lo, Hi: Word);
      1: (Bytes: array[0..3] of Byte);
  end;
  Int64Rec = packed record
    case Integer of
      0: (Lo, Hi: Cardinal);
      1: (Words: array[0..3] of Word);
      2: (Bytes: array[0..7] of Byte);
  end;
  Int128Rec = packed record
    case Integer of
      0: (Lo, Hi: QWord);
      1: (DWords: array[0..3] of DWord);
      2: (Words: array[0..7] of Word);
      3: (Bytes: array[0..15] of Byte);
  end;
  OWordRec = Int128Rec;

  TLocaleOptions = (loInvariantLocale, loUserLocale);
  TMbcsByteType = (mbSingleByte, mbLeadByte, mbTrailByte);
  TReplaceFlags = set of (rfReplaceAll, rfIgnoreCase);
  TFloatFormat = (ffGeneral, ffExponent, ffFixed, ffNumber, ffCurrency);
  TFloatValue = (fvExtended, fvCurrency, fvSingle, fvReal, fvDouble, fvComp);
  { The value is 0.Digits times ten to the power Exponent. }
  TFloatRec = record
    Exponent: Integer;
    Negative: Boolean;
    Digits: array[0..18] of Char;
  end;

  TDayTable = array[1..12] of Word;
  PDayTable = ^TDayTable;
  TFormatDateTimeOption = (fdoInterval);
  TFormatDateTimeOptions = set of TFormatDateTimeOption;
  TSystemTime = record
    Year, Month, Day, DayOfWeek: Word;
    Hour, Minute, Second, MilliSecond: Word;
  end;
  TTimeStamp = record
    Time, Date: LongInt;
  end;

  TMonthNameArray = array[1..12] of string;
  TWeekNameArray = array[1..7] of string;
  TFormatSettings = record
    CurrencyFormat, NegCurrFormat: Byte;
    ThousandSeparator, DecimalSeparator: Char;
    CurrencyDecimals: Byte;
    DateSeparator, TimeSeparator, ListSeparator: Char;
    CurrencyString, ShortDateFormat, LongDateFormat: string;
    TimeAMString, TimePMString, ShortTimeFormat, LongTimeFormat: string;
    ShortMonthNames, LongMonthNames: TMonthNameArray;
    ShortDayNames, LongDayNames: TWeekNameArray;
    TwoDigitYearCenturyWindow: Word;
  end;
  TSysLocale = record
    DefaultLCID, PriLangID, SubLangID: Integer;
    case Byte of
      1: (FarEast, MiddleEast: Boolean);
      2: (MBCS, RightToLeft: Boolean);
  end;

  TRawByteSearchRec = record
    Time: LongInt;
    Size: Int64;
    Attr: LongInt;
    Name: RawByteString;
    ExcludeAttr: LongInt;
    FindHandle: Pointer;
    Mode: Cardinal;
    function TimeStamp: TDateTime;
  end;
  TRawByteSymLinkRec = record
    TargetName: RawByteString;
    Size: Int64;
    Attr: LongInt;
    Mode: Cardinal;
    TimeStamp: TDateTime;
  end;
  TSymLinkRec = TRawByteSymLinkRec;
  TFilenameCaseMatch = (mkNone, mkExactMatch, mkSingleMatch, mkAmbiguous);
  TUnicodeSearchRec = record
    Time: LongInt;
    Size: Int64;
    Attr: LongInt;
    Name: UnicodeString;
    ExcludeAttr: LongInt;
    FindHandle: Pointer;
    Mode: Cardinal;
    function TimeStamp: TDateTime;
  end;
  TSearchRec = TRawByteSearchRec;
  TFileSearchOption = (sfoImplicitCurrentDir, sfoStripQuotes);
  TFileSearchOptions = set of TFileSearchOption;
  TExecuteFlags = set of (ExecInheritsHandles);

  TEventType = (etCustom, etInfo, etWarning, etError, etDebug);
  TEventTypes = set of TEventType;
  TBeepHandler = procedure;
  TCreateGUIDFunc = function(out GUID: TGuid): Integer;
  TTerminateProc = function: Boolean;
  TGetAppNameEvent = function: string;
  TGetVendorNameEvent = function: string;
  TGetTempDirEvent = function(Global: Boolean): string;
  TGetTempFileEvent = function(const Dir, Prefix: string): string;

const
  PathDelim = DirectorySeparator;
  DriveDelim = DriveSeparator;
  PathSep = PathSeparator;
  MAX_PATH = MaxPathLen;
  SwitchChars = ['-'];

  HoursPerDay = 24;
  MinsPerHour = 60;
  SecsPerMin = 60;
  MSecsPerSec = 1000;
  MinsPerDay = HoursPerDay * MinsPerHour;
  SecsPerHour = SecsPerMin * MinsPerHour;
  SecsPerDay = MinsPerDay * SecsPerMin;
  MSecsPerDay = SecsPerDay * MSecsPerSec;
  JulianEpoch = -2415018.5;
  UnixEpoch = 25569.0;
  DateDelta = 693594;
  UnixDateDelta = 25569;
  MonthDays: array[Boolean] of TDayTable = (
    (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31),
    (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31));
  MinDateTime: TDateTime = -693593.99999999;
  MaxDateTime: TDateTime = 2958465.99999999;
  MinCurrency: Currency = -922337203685477.5808;
  MaxCurrency: Currency = 922337203685477.5807;

  faReadOnly = $01;
  faHidden = $02;
  faSysFile = $04;
  faVolumeId = $08;
  faDirectory = $10;
  faArchive = $20;
  faNormal = $80;
  faTemporary = $100;
  faSymLink = $400;
  faCompressed = $800;
  faEncrypted = $4000;
  faVirtual = $10000;
  faAnyFile = $1FF;
  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;
  fmShareCompat = $00;
  fmShareExclusive = $10;
  fmShareDenyWrite = $20;
  fmShareDenyRead = $30;
  fmShareDenyNone = $40;
  fsFromBeginning = 0;
  fsFromCurrent = 1;
  fsFromEnd = 2;
  feInvalidHandle = THandle(-1);

  GUID_NULL: TGuid = '{00000000-0000-0000-0000-000000000000}';
  LeadBytes: set of Char = [];
  EmptyStr: string = '';
  NullStr: PString = @EmptyStr;
  EmptyWideStr: WideString = '';
  HexDisplayPrefix: string = '$';
  ConfigExtension: string = '.cfg';
  SysConfigDir: string = '/etc';

var
  DefaultFormatSettings: TFormatSettings = (
    CurrencyFormat: 1; NegCurrFormat: 5; ThousandSeparator: ','; DecimalSeparator: '.'; CurrencyDecimals: 2;
    DateSeparator: '-'; TimeSeparator: ':'; ListSeparator: ','; CurrencyString: '$';
    ShortDateFormat: 'd/m/y'; LongDateFormat: 'dd" "mmmm" "yyyy';
    TimeAMString: 'AM'; TimePMString: 'PM'; ShortTimeFormat: 'hh:nn'; LongTimeFormat: 'hh:nn:ss';
    ShortMonthNames: ('Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec');
    LongMonthNames: ('January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September',
      'October', 'November', 'December');
    ShortDayNames: ('Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat');
    LongDayNames: ('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday');
    TwoDigitYearCenturyWindow: 50);
  FormatSettings: TFormatSettings absolute DefaultFormatSettings;
  CurrencyFormat: Byte absolute DefaultFormatSettings.CurrencyFormat;
  NegCurrFormat: Byte absolute DefaultFormatSettings.NegCurrFormat;
  ThousandSeparator: Char absolute DefaultFormatSettings.ThousandSeparator;
  DecimalSeparator: Char absolute DefaultFormatSettings.DecimalSeparator;
  CurrencyDecimals: Byte absolute DefaultFormatSettings.CurrencyDecimals;
  DateSeparator: Char absolute DefaultFormatSettings.DateSeparator;
  TimeSeparator: Char absolute DefaultFormatSettings.TimeSeparator;
  ListSeparator: Char absolute DefaultFormatSettings.ListSeparator;
  CurrencyString: string absolute DefaultFormatSettings.CurrencyString;
  ShortDateFormat: string absolute DefaultFormatSettings.ShortDateFormat;
  LongDateFormat: string absolute DefaultFormatSettings.LongDateFormat;
  TimeAMString: string absolute DefaultFormatSettings.TimeAMString;
  TimePMString: string absolute DefaultFormatSettings.TimePMString;
  ShortTimeFormat: string absolute DefaultFormatSettings.ShortTimeFormat;
  LongTimeFormat: string absolute DefaultFormatSettings.LongTimeFormat;
  ShortMonthNames: TMonthNameArray absolute DefaultFormatSettings.ShortMonthNames;
  LongMonthNames: TMonthNameArray absolute DefaultFormatSettings.LongMonthNames;
  ShortDayNames: TWeekNameArray absolute DefaultFormatSettings.ShortDayNames;
  LongDayNames: TWeekNameArray absolute DefaultFormatSettings.LongDayNames;
  TwoDigitYearCenturyWindow: Word absolute DefaultFormatSettings.TwoDigitYearCenturyWindow;

  SysLocale: TSysLocale;
  TrueBoolStrs, FalseBoolStrs: array of string;
  { Unit Variants sets this, so that Format can show a Variant without every program linking that unit. }
  VariantToText: function(const V: Variant): UnicodeString;
  OnBeep: TBeepHandler;
  OnCreateGUID: TCreateGUIDFunc;
  OnShowException: procedure(Msg: ShortString);
  OnGetApplicationName: TGetAppNameEvent;
  OnGetVendorName: TGetVendorNameEvent;
  OnGetTempDir: TGetTempDirEvent;
  OnGetTempFile: TGetTempFileEvent;
