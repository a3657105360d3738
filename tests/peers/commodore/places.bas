10 rem a picture in each bank, and on top of the system's own memory. a key goes on
20 poke 56,64:clr:v=53248:x=rnd(-1)
30 for i=0 to 999:poke 55296+i,i/7 and 15:next
40 poke v,120:poke v+1,120:poke v+21,1:poke v+23,1:poke v+29,1
50 read b,p,c,s,g:poke 56576,peek(56576) and 252 or 3-b:poke v+24,p:poke v+17,c
60 if s then for i=0 to 1023:poke s+i,i and 255:next
70 if g then for i=0 to 2047:poke g+i,rnd(1)*256:next
80 get a$:if a$="" then 80
90 goto 50
100 rem the bank, two registers, and where to fill a screen and a character set
110 data 0,34,27,0,0
120 data 0,0,59,0,0
130 data 1,30,28,17408,30720
140 data 2,54,27,35840,0
150 data 3,62,28,52224,63488
