{ What file variables hold, and the conventions of the file system. }

const
  fmClosed = $D7B0;
  fmInput = $D7B1;
  fmOutput = $D7B2;
  fmInOut = $D7B3;
  fmAppend = $D7B4;

  TextRecNameLength = 256;
  TextRecBufSize = 256;
  FileRecNameLength = 255;

type
  TextFile = Text;
  PText = ^Text;
  TTextLineBreakStyle = (tlbsLF, tlbsCRLF, tlbsCR);
  TFileTextRecChar = WideChar;
  PFileTextRecChar = ^TFileTextRecChar;
  TLineEndStr = string[3];
  TextBuf = array[0..TextRecBufSize - 1] of Char;
  TTextBuf = TextBuf;

  { The four functions are those of a device: each is a procedure(var F: TextRec) that reports in InOutRes. }
  TextRec = record
    Handle: THandle;
    Mode: LongInt;
    BufSize: SizeInt;
    _Private: SizeInt;
    BufPos, BufEnd: SizeInt;
    BufPtr: ^TextBuf;
    OpenFunc, InOutFunc, FlushFunc, CloseFunc: CodePointer;
    UserData: array[1..32] of Byte;
    Name: array[0..TextRecNameLength - 1] of TFileTextRecChar;
    LineEnd: TLineEndStr;
    Buffer: TextBuf;
    CodePage: TSystemCodePage;
  end;

  FileRec = record
    Handle: THandle;
    Mode: LongInt;
    RecSize: SizeInt;
    _Private: array[1..8 * SizeOf(Pointer)] of Byte;
    UserData: array[1..32] of Byte;
    Name: array[0..FileRecNameLength] of TFileTextRecChar;
  end;

const
  UnusedHandle = -1;
  StdInputHandle = 0;
  StdOutputHandle = 1;
  StdErrorHandle = 2;

  LineEnding = #10;
  sLineBreak = LineEnding;
  LFNSupport = True;
  DirectorySeparator = '/';
  DriveSeparator = '';
  ExtensionSeparator = '.';
  PathSeparator = ':';
  AllFilesMask = '*';
  MaxPathLen = 4096;

var
  AllowDirectorySeparators: set of Char = ['\', '/'];
  AllowDriveSeparators: set of Char = [];
  FileNameCaseSensitive: Boolean = True;
  FileNameCasePreserving: Boolean = True;
  FirstDotAtFileNameStartIsExtension: Boolean = False;
  CtrlZMarksEOF: Boolean = False;
  DefaultTextLineBreakStyle: TTextLineBreakStyle = tlbsLF;
  FileMode: Byte = 2;

threadvar
  Input, Output, ErrOutput, StdOut, StdErr: Text;
  InOutRes: Word;
