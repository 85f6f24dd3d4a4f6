{ Turbo Pascal's screen and keyboard, on a terminal that knows the ANSI sequences. Where the output is no terminal,
  only text is written. }
unit Crt;
{$mode objfpc}{$H+}{$I-}{$Q-}{$R-}

interface

const
  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; Mono = 7; Font8x8 = 256; C40 = CO40; C80 = CO80;
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7; DarkGray = 8;
  LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13; Yellow = 14; White = 15;
  Blink = 128;

type
  TCrtCoord = 1..255;

var
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;
  LastMode: Word = CO80;
  TextAttr: Byte = LightGray;
  ScreenWidth: LongInt = 80;
  ScreenHeight: LongInt = 25;
  { The window's corners: from 0 in the bytes of the first two, and from 1 in the others. }
  WindMin, WindMax: Word;
  WindMinX, WindMinY, WindMaxX, WindMaxY: DWord;

procedure AssignCrt(var F: Text);
function KeyPressed: Boolean;
{ A key that has no character gives #0, and then its code. }
function ReadKey: Char;
procedure TextMode(Mode: Word);
procedure Window(X1, Y1, X2, Y2: Byte);
procedure GotoXY(X, Y: TCrtCoord);
function WhereX: TCrtCoord;
function WhereY: TCrtCoord;
procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;
procedure TextColor(Color: Byte);
procedure TextBackground(Color: Byte);
procedure LowVideo;
procedure HighVideo;
procedure NormVideo;
procedure CursorOn;
procedure CursorOff;
procedure CursorBig;
procedure Delay(Milliseconds: Word);
{ A terminal has no tones, so as in fpc these do nothing. }
procedure Sound(Hertz: Word);
procedure NoSound;

implementation

uses
  BaseUnix, TermIO;

{$I crt/screen.inc}
{$I crt/keyboard.inc}

procedure AssignCrt(var F: Text);
begin
  Assign(F, '');
  TextRec(F).OpenFunc := @OpenCrt;
end;

procedure Delay(Milliseconds: Word);
begin
  FpPoll(nil, 0, Milliseconds);
end;

procedure Sound(Hertz: Word);
begin
end;

procedure NoSound;
begin
end;

initialization
  MeasureScreen;
  Flush(Output);
  AssignCrt(Output);
  Rewrite(Output);
  AssignCrt(Input);
  Reset(Input);
finalization
  Flush(Output);
  NormVideo;
  CursorOn;
  ReadByLines;
end.
