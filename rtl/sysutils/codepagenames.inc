{ The names of Windows' code pages. The first is the usual one, and a name that stands twice means the lower number. }

type
  TNamedCodePage = record
    Number: TSystemCodePage;
    Names: string;
  end;

const
  NamedCodePages: array[0..153] of TNamedCodePage = (
    (Number: 37; Names: 'ibm037,cp037,csibm037,ebcdic-cp-ca,ebcdic-cp-nl,ebcdic-cp-us,ebcdic-cp-wt'),
    (Number: 437; Names: 'ibm437,437,cp437,cspc8codepage437'),
    (Number: 500; Names: 'IBM500,cp500,csibm500,ebcdic-cp-be,ebcdic-cp-ch'), (Number: 708; Names: 'asmo-708'),
    (Number: 720; Names: 'DOS-720'), (Number: 737; Names: 'ibm737'), (Number: 775; Names: 'ibm775'),
    (Number: 850; Names: 'ibm850,cp850'), (Number: 852; Names: 'ibm852,cp852'), (Number: 855; Names: 'IBM855,cp855'),
    (Number: 856; Names: 'cp856'), (Number: 857; Names: 'ibm857,cp857'),
    (Number: 858; Names: 'ibm00858,ccsid00858,cp00858,cp858,pc-multilingual-850+euro'),
    (Number: 860; Names: 'IBM860,cp860'), (Number: 861; Names: 'ibm861,cp861'),
    (Number: 862; Names: 'DOS-862,cp862,ibm862'), (Number: 863; Names: 'IBM863,cp863'),
    (Number: 864; Names: 'IBM864,cp864'), (Number: 865; Names: 'IBM865,cp865'), (Number: 866; Names: 'cp866,ibm866'),
    (Number: 869; Names: 'ibm869,cp869'), (Number: 870; Names: 'IBM870,cp870,csibm870,ebcdic-cp-roece,ebcdic-cp-yu'),
    (Number: 874; Names: 'windows-874,dos-874,iso-8859-11,tis-620'), (Number: 875; Names: 'cp875'),
    (Number: 932; Names: 'shift_jis,csshiftjis,cswindows31j,ms_kanji,shift-jis,sjis,windows-31j,x-ms-cp932,' +
      'x-sjis'),
    (Number: 936; Names: 'gb2312,chinese,cn-gb,csgb2312,csgb231280,csiso58gb231280,gb2312-80,gb231280,' +
      'gb_2312-80,gbk,iso-ir-58'),
    (Number: 949; Names: 'ks_c_5601-1987,csksc56011987,iso-ir-149,korean,ks-c-5601,ks-c5601,ks_c_5601,' +
      'ks_c_5601-1989,ks_c_5601_1987,ksc5601,ksc_5601'),
    (Number: 950; Names: 'big5,big5-hkscs,cn-big5,csbig5,x-x-big5'),
    (Number: 1026; Names: 'ibm1026,cp1026,csibm1026'), (Number: 1047; Names: 'ibm01047'),
    (Number: 1140; Names: 'ibm01140,ccsid01140,cp01140,ebcdic-us-37+euro'),
    (Number: 1141; Names: 'IBM01141,ccsid01141,cp01141,ebcdic-de-273+euro'),
    (Number: 1142; Names: 'IBM01142,ccsid01142,cp01142,ebcdic-dk-277+euro,ebcdic-no-277+euro'),
    (Number: 1143; Names: 'IBM01143,ccsid01143,cp01143,ebcdic-fi-278+euro,ebcdic-se-278+euro'),
    (Number: 1144; Names: 'IBM01144,ccsid01144,cp01144,ebcdic-it-280+euro'),
    (Number: 1145; Names: 'ibm01145,ccsid01145,cp01145,ebcdic-es-284+euro'),
    (Number: 1146; Names: 'ibm01146,ccsid01146,cp01146,ebcdic-gb-285+euro'),
    (Number: 1147; Names: 'ibm01147,ccsid01147,cp01147,ebcdic-fr-297+euro'),
    (Number: 1148; Names: 'IBM01148,ccsid01148,cp01148,ebcdic-international-500+euro'),
    (Number: 1149; Names: 'IBM01149,ccsid01149,cp01149,ebcdic-is-871+euro'),
    (Number: 1200; Names: 'utf-16,iso-10646-ucs-2,ucs-2,unicode,utf-16le'),
    (Number: 1201; Names: 'unicodefffe,utf-16be'), (Number: 1250; Names: 'windows-1250,x-cp1250'),
    (Number: 1251; Names: 'windows-1251,x-cp1251'), (Number: 1252; Names: 'windows-1252,x-ansi'),
    (Number: 1253; Names: 'windows-1253'), (Number: 1254; Names: 'windows-1254'),
    (Number: 1255; Names: 'windows-1255'), (Number: 1256; Names: 'windows-1256,cp1256'),
    (Number: 1257; Names: 'windows-1257'), (Number: 1258; Names: 'windows-1258'), (Number: 1361; Names: 'Johab'),
    (Number: 3021; Names: 'MIK,cp3021'), (Number: 10000; Names: 'macintosh'),
    (Number: 10001; Names: 'x-mac-japanese'), (Number: 10002; Names: 'x-mac-chinesetrad'),
    (Number: 10003; Names: 'x-mac-korean'), (Number: 10004; Names: 'x-mac-arabic'),
    (Number: 10005; Names: 'x-mac-hebrew'), (Number: 10006; Names: 'x-mac-greek'),
    (Number: 10007; Names: 'x-mac-cyrillic'), (Number: 10008; Names: 'x-mac-chinesesimp'),
    (Number: 10010; Names: 'x-mac-romanian'), (Number: 10017; Names: 'x-mac-ukrainian'),
    (Number: 10021; Names: 'x-mac-thai'), (Number: 10029; Names: 'x-mac-ce'),
    (Number: 10079; Names: 'x-mac-icelandic'), (Number: 10081; Names: 'x-mac-turkish'),
    (Number: 10082; Names: 'x-mac-croatian'), (Number: 12000; Names: 'utf-32'), (Number: 12001; Names: 'utf-32BE'),
    (Number: 20000; Names: 'x-chinese-cns,x-chinese_cns'), (Number: 20001; Names: 'x-cp20001'),
    (Number: 20002; Names: 'x_Chinese-Eten,x-chinese-eten'), (Number: 20003; Names: 'x-cp20003'),
    (Number: 20004; Names: 'x-cp20004'), (Number: 20005; Names: 'x-cp20005'), (Number: 20105; Names: 'x-IA5,irv'),
    (Number: 20106; Names: 'x-ia5-german,din_66003,german'),
    (Number: 20107; Names: 'x-IA5-Swedish,sen_850200_b,swedish'),
    (Number: 20108; Names: 'x-IA5-Norwegian,norwegian,ns_4551-1'),
    (Number: 20127; Names: 'us-ascii,ansi_x3.4-1968,ansi_x3.4-1986,ascii,cp367,csascii,ibm367,iso-ir-6,' +
      'iso646-us,iso_646.irv:1991,us'),
    (Number: 20261; Names: 'x-cp20261'), (Number: 20269; Names: 'x-cp20269'),
    (Number: 20273; Names: 'ibm273,cp273,csibm273'),
    (Number: 20277; Names: 'ibm277,csibm277,ebcdic-cp-dk,ebcdic-cp-no'),
    (Number: 20278; Names: 'ibm278,cp278,csibm278,ebcdic-cp-fi,ebcdic-cp-se'),
    (Number: 20280; Names: 'ibm280,cp280,csibm280,ebcdic-cp-it'),
    (Number: 20284; Names: 'ibm284,cp284,csibm284,ebcdic-cp-es'),
    (Number: 20285; Names: 'IBM285,cp285,csibm285,ebcdic-cp-gb'),
    (Number: 20290; Names: 'IBM290,cp290,csibm290,ebcdic-jp-kana'),
    (Number: 20297; Names: 'IBM297,cp297,csibm297,ebcdic-cp-fr'),
    (Number: 20420; Names: 'ibm420,cp420,csibm420,ebcdic-cp-ar1'),
    (Number: 20423; Names: 'ibm423,cp423,csibm423,ebcdic-cp-gr'),
    (Number: 20424; Names: 'IBM424,cp424,csibm424,ebcdic-cp-he'), (Number: 20833; Names: 'x-EBCDIC-KoreanExtended'),
    (Number: 20838; Names: 'ibm-thai,csibmthai'), (Number: 20866; Names: 'koi8-r,cskoi8r,koi,koi8,koi8r'),
    (Number: 20871; Names: 'ibm871,cp871,csibm871,ebcdic-cp-is'),
    (Number: 20880; Names: 'ibm880,cp880,csibm880,ebcdic-cyrillic'),
    (Number: 20905; Names: 'ibm905,cp905,csibm905,ebcdic-cp-tr'),
    (Number: 20924; Names: 'IBM00924,ccsid00924,cp00924,ebcdic-latin9--euro'), (Number: 20932; Names: 'EUC-JP'),
    (Number: 20936; Names: 'x-cp20936'), (Number: 20949; Names: 'x-cp20949'), (Number: 21025; Names: 'cp1025'),
    (Number: 21027; Names: 'x-cp21027'), (Number: 21866; Names: 'koi8-u,koi8-ru'),
    (Number: 28591; Names: 'iso-8859-1,cp819,csisolatin1,ibm819,iso-ir-100,iso8859-1,iso_8859-1,' +
      'iso_8859-1:1987,l1,latin1'),
    (Number: 28592; Names: 'iso-8859-2,csisolatin2,iso-ir-101,iso8859-2,iso_8859-2,iso_8859-2:1987,l2,latin2'),
    (Number: 28593; Names: 'iso-8859-3,csisolatin3,iso-ir-109,iso_8859-3,iso_8859-3:1988,l3,latin3'),
    (Number: 28594; Names: 'iso-8859-4,csisolatin4,iso-ir-110,iso_8859-4,iso_8859-4:1988,l4,latin4'),
    (Number: 28595; Names: 'iso-8859-5,csisolatincyrillic,cyrillic,iso-ir-144,iso_8859-5,iso_8859-5:1988'),
    (Number: 28596; Names: 'iso-8859-6,arabic,csisolatinarabic,ecma-114,iso-ir-127,iso_8859-6,iso_8859-6:1987'),
    (Number: 28597; Names: 'iso-8859-7,csisolatingreek,ecma-118,elot_928,greek,greek8,iso-ir-126,iso_8859-7,' +
      'iso_8859-7:1987'),
    (Number: 28598; Names: 'iso-8859-8,csisolatinhebrew,hebrew,iso-8859-8 visual,iso-ir-138,iso_8859-8,' +
      'iso_8859-8:1988,logical,visual'),
    (Number: 28599; Names: 'iso-8859-9,csisolatin5,iso-ir-148,iso_8859-9,iso_8859-9:1989,l5,latin5'),
    (Number: 28600; Names: 'iso-8859-10'), (Number: 28601; Names: 'iso-8859-11'),
    (Number: 28603; Names: 'iso-8859-13'), (Number: 28604; Names: 'iso-8859-14'),
    (Number: 28605; Names: 'iso-8859-15,csisolatin9,iso_8859-15,l9,latin9'), (Number: 28606; Names: 'iso-8859-16'),
    (Number: 29001; Names: 'x-Europa'), (Number: 38598; Names: 'iso-8859-8-i'), (Number: 50220; Names: 'iso-2022-jp'),
    (Number: 50221; Names: 'csISO2022JP'), (Number: 50222; Names: 'iso-2022-jp'),
    (Number: 50225; Names: 'iso-2022-kr,csiso2022kr,iso-2022-kr-7,iso-2022-kr-7bit'),
    (Number: 50227; Names: 'x-cp50227'), (Number: 50229; Names: 'x-cp50229'), (Number: 50930; Names: 'cp930'),
    (Number: 50931; Names: 'x-ebcdic-japaneseanduscanada'), (Number: 50933; Names: 'cp933'),
    (Number: 50935; Names: 'cp935'), (Number: 50937; Names: 'cp937'), (Number: 50939; Names: 'cp939'),
    (Number: 51932; Names: 'euc-jp,cseucpkdfmtjapanese,extended_unix_code_packed_format_for_japanese,' +
      'iso-2022-jpeuc,x-euc,x-euc-jp'),
    (Number: 51936; Names: 'euc-cn,x-euc-cn'),
    (Number: 51949; Names: 'euc-kr,cseuckr,iso-2022-kr-8,iso-2022-kr-8bit'), (Number: 52936; Names: 'hz-gb-2312'),
    (Number: 54936; Names: 'gb18030'), (Number: 57002; Names: 'x-iscii-de'), (Number: 57003; Names: 'x-iscii-be'),
    (Number: 57004; Names: 'x-iscii-ta'), (Number: 57005; Names: 'x-iscii-te'), (Number: 57006; Names: 'x-iscii-as'),
    (Number: 57007; Names: 'x-iscii-or'), (Number: 57008; Names: 'x-iscii-ka'), (Number: 57009; Names: 'x-iscii-ma'),
    (Number: 57010; Names: 'x-iscii-gu'), (Number: 57011; Names: 'x-iscii-pa'),
    (Number: 65000; Names: 'utf-7,csunicode11utf7,unicode-1-1-utf-7,unicode-2-0-utf-7,x-unicode-1-1-utf-7,' +
      'x-unicode-2-0-utf-7'),
    (Number: 65001; Names: 'utf-8,unicode-1-1-utf-8,unicode-2-0-utf-8,x-unicode-1-1-utf-8,x-unicode-2-0-utf-8'));

function CodePageToCodePageName(CodePage: TSystemCodePage): AnsiString;
var
  I: Integer;
begin
  for I := 0 to High(NamedCodePages) do
    with NamedCodePages[I] do
      if Number = CodePage then
        Exit(Copy(Names, 1, Pos(',', Names + ',') - 1));
  Result := '';
end;

function CodePageNameToCodePage(const Name: AnsiString): TSystemCodePage;
var
  Wanted: string;
  I: Integer;
begin
  Wanted := ',' + LowerCase(Name) + ',';
  if Pos(',', Name) = 0 then
    for I := 0 to High(NamedCodePages) do
      if Pos(Wanted, ',' + LowerCase(NamedCodePages[I].Names) + ',') > 0 then
        Exit(NamedCodePages[I].Number);
  Result := CP_NONE;
end;
