{ Stands in for the unit Crt. There is no screen, and a key has always been pressed. }
unit AdivinaCrt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15; Blink = 128;

var
  TextAttr: Byte;

function ReadKey: Char;
function KeyPressed: Boolean;
function WhereX: Byte;
function WhereY: Byte;
procedure ClrScr;
procedure ClrEol;
procedure HighVideo;
procedure LowVideo;
procedure NormVideo;
procedure CursorOn;
procedure CursorOff;
procedure NoSound;
procedure Sound(Pitch: LongInt);
procedure Delay(Milliseconds: LongInt);
procedure TextColor(Colour: LongInt);
procedure TextBackground(Colour: LongInt);
procedure GotoXY(X, Y: LongInt);
procedure Window(Left, Top, Right, Bottom: LongInt);

implementation

function ReadKey: Char; begin ReadKey := #13 end;
function KeyPressed: Boolean; begin KeyPressed := True end;
function WhereX: Byte; begin WhereX := 1 end;
function WhereY: Byte; begin WhereY := 1 end;
procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure HighVideo; begin end;
procedure LowVideo; begin end;
procedure NormVideo; begin end;
procedure CursorOn; begin end;
procedure CursorOff; begin end;
procedure NoSound; begin end;
procedure Sound(Pitch: LongInt); begin end;
procedure Delay(Milliseconds: LongInt); begin end;
procedure TextColor(Colour: LongInt); begin end;
procedure TextBackground(Colour: LongInt); begin end;
procedure GotoXY(X, Y: LongInt); begin end;
procedure Window(Left, Top, Right, Bottom: LongInt); begin end;

end.
