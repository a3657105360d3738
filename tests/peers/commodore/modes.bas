10 rem each mode, the invalid ones too, and then scrolling. a key goes on
20 poke 56,32:clr:v=53248:x=rnd(-1)
30 for i=0 to 999:poke 1024+i,i and 255:poke 55296+i,i/3 and 15:next
40 for i=8192 to 16383:poke i,rnd(1)*256:next
50 poke v+32,11:poke v+33,6:poke v+34,2:poke v+35,5:poke v+36,9
60 rem sprites in front and behind, at the corners and between them
70 for i=0 to 7:poke 2040+i,200+i:poke v+39+i,i+7:read x,y
80 poke v+2*i,x:poke v+2*i+1,y:next:poke v+16,12
90 data 14,40,20,235,70,40,65,230,100,100,110,110,200,150,210,160
100 poke v+21,255:poke v+23,170:poke v+29,204:poke v+27,85:poke v+28,150
110 read a,b,c:poke v+17,a:poke v+22,b:poke v+24,c
120 get a$:if a$="" then 120
130 goto 110
140 rem text in each set, multicolour text, extended colour
150 data 27,8,20,27,8,22,27,24,24,91,8,20
160 rem the two bitmaps, and extended colour with other modes
170 data 59,8,24,59,24,24,91,24,24,123,8,24,123,24,24
180 rem scrolled, with the border drawn in and not
190 data 16,7,20,23,0,20,24,11,20,31,31,24,62,13,24,57,27,24,95,10,20
200 data 59,15,24,83,12,24,123,30,24
