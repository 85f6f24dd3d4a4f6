{ The public routines for bits and real numbers. }

function RorByte(X: Byte; Count: Byte = 1): Byte;
function RolByte(X: Byte; Count: Byte = 1): Byte;
function RorWord(X: Word; Count: Byte = 1): Word;
function RolWord(X: Word; Count: Byte = 1): Word;
function RorDWord(X: DWord; Count: Byte = 1): DWord; external name 'ir.rotr';
function RolDWord(X: DWord; Count: Byte = 1): DWord;
function RorQWord(X: QWord; Count: Byte = 1): QWord; external name 'ir.rotr';
function RolQWord(X: QWord; Count: Byte = 1): QWord;
function SarShortInt(X: ShortInt; Count: Byte = 1): ShortInt;
function SarSmallInt(X: SmallInt; Count: Byte = 1): SmallInt;
function SarLongInt(X: LongInt; Count: Byte = 1): LongInt; external name 'ir.shrs';
function SarInt64(X: Int64; Count: Byte = 1): Int64; external name 'ir.shrs';
{ The number of the lowest (Bsf) or highest (Bsr) bit that is set, or 255. }
function BsfByte(X: Byte): Byte;
function BsrByte(X: Byte): Byte;
function BsfWord(X: Word): Cardinal;
function BsrWord(X: Word): Cardinal;
function BsfDWord(X: DWord): Cardinal;
function BsrDWord(X: DWord): Cardinal;
function BsfQWord(X: QWord): Cardinal;
function BsrQWord(X: QWord): Cardinal;
function PopCnt(X: Byte): Byte;
function PopCnt(X: Word): Word;
function PopCnt(X: DWord): DWord;
function PopCnt(X: QWord): QWord;

{ Every target is little-endian. }
function SwapEndian(X: SmallInt): SmallInt;
function SwapEndian(X: Word): Word;
function SwapEndian(X: LongInt): LongInt; external name 'ir.bswap';
function SwapEndian(X: DWord): DWord; external name 'ir.bswap';
function SwapEndian(X: Int64): Int64; external name 'ir.bswap';
function SwapEndian(X: QWord): QWord; external name 'ir.bswap';
function BEtoN(X: SmallInt): SmallInt;
function BEtoN(X: Word): Word;
function BEtoN(X: LongInt): LongInt; external name 'ir.bswap';
function BEtoN(X: DWord): DWord; external name 'ir.bswap';
function BEtoN(X: Int64): Int64; external name 'ir.bswap';
function BEtoN(X: QWord): QWord; external name 'ir.bswap';
function NtoBE(X: SmallInt): SmallInt;
function NtoBE(X: Word): Word;
function NtoBE(X: LongInt): LongInt; external name 'ir.bswap';
function NtoBE(X: DWord): DWord; external name 'ir.bswap';
function NtoBE(X: Int64): Int64; external name 'ir.bswap';
function NtoBE(X: QWord): QWord; external name 'ir.bswap';
function LEtoN(X: SmallInt): SmallInt;
function LEtoN(X: Word): Word;
function LEtoN(X: LongInt): LongInt;
function LEtoN(X: DWord): DWord;
function LEtoN(X: Int64): Int64;
function LEtoN(X: QWord): QWord;
function NtoLE(X: SmallInt): SmallInt;
function NtoLE(X: Word): Word;
function NtoLE(X: LongInt): LongInt;
function NtoLE(X: DWord): DWord;
function NtoLE(X: Int64): Int64;
function NtoLE(X: QWord): QWord;

function Int(X: ValReal): ValReal;
function Frac(X: ValReal): ValReal;
function Exp(X: ValReal): ValReal;
function Ln(X: ValReal): ValReal;
function Sin(X: ValReal): ValReal;
function Cos(X: ValReal): ValReal;
function ArcTan(X: ValReal): ValReal;
function FPower10(X: Extended; Power: LongInt): Extended;

var
  RandSeed: Cardinal;

procedure Randomize;
function Random(Limit: LongInt): LongInt;
function Random(Limit: Int64): Int64;
function Random: Extended;

type
  TFPURoundingMode = (rmNearest, rmDown, rmUp, rmTruncate);
  TFPUPrecisionMode = (pmSingle, pmReserved, pmDouble, pmExtended);
  TFPUException = (exInvalidOp, exDenormalized, exZeroDivide, exOverflow, exUnderflow, exPrecision);
  TFPUExceptionMask = set of TFPUException;
  TFloatSpecial = (fsZero, fsNZero, fsDenormal, fsNDenormal, fsPositive, fsNegative, fsInf, fsNInf, fsNaN,
    fsInvalidOp);
  Real48 = array[0..5] of Byte;

  TDoubleRec = packed record
  private
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Bits: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Bits: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: ValReal;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(ASign: Boolean; AMantissa: QWord; AExponent: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
    case Byte of
      0: (Bytes: array[0..7] of Byte);
      1: (Words: array[0..3] of Word);
      2: (Data: QWord);
      3: (Value: Double);
  end;

  { The x87's format, which files may hold. Casts convert it. }
  TExtended80Rec = packed record
  private
    function GetSign: Boolean;
    function GetExp: QWord;
  public
    class operator Explicit(Value: Double): TExtended80Rec;
    class operator Explicit(const Wide: TExtended80Rec): Double;
    function Exponent: LongInt;
    property Sign: Boolean read GetSign;
    property Exp: QWord read GetExp;
    case Byte of
      0: (Bytes: array[0..9] of Byte);
      1: (Words: array[0..4] of Word);
      2: (Frac: QWord; _Exp: Word);
  end;

  TSingleRec = packed record
  private
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Bits: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Bits: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: ValReal;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(ASign: Boolean; AMantissa: QWord; AExponent: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
    case Byte of
      0: (Bytes: array[0..3] of Byte);
      1: (Words: array[0..1] of Word);
      2: (Data: DWord);
      3: (Value: Single);
  end;

function Real2Double(const R: Real48): Double;
procedure SysInitFPU;
procedure SysResetFPU;

{$if defined(CPUX86_64) or defined(CPUI386)}
var
  DefaultMXCSR: DWord = $1900;
  Default8087CW: Word = $1372;

function GetMXCSR: DWord; external name 'pxx.getfpcontrol';
procedure SetMXCSR(Value: DWord);
function GetSSECSR: DWord; external name 'pxx.getfpcontrol';
procedure SetSSECSR(Value: DWord);
{ Generated code does not use the x87, so its control word is only remembered. }
function Get8087CW: Word;
procedure Set8087CW(Value: Word);
{$endif}
