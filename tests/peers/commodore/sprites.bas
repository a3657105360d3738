10 rem overlapping sprites of each kind, and sprites at the edges. a key goes on
20 poke 56,48:clr:v=53248:x=rnd(-1):print "{clr}";
30 for i=1 to 45:print "{wht}sprite {rvon}{red}test{rvof} {CBM-+}{CBM-+}{CBM-+}   ";:next
40 for i=12288 to 12799:poke i,rnd(1)*256:next
50 for i=0 to 7:poke 2040+i,192+i:poke v+39+i,i+7:next:poke v+37,2:poke v+38,5
60 for i=0 to 7:poke v+2*i,100+11*i:poke v+2*i+1,90+7*i:next:poke v+21,255
70 gosub 200
80 poke v+23,15:poke v+29,51:poke v+28,85:gosub 200
90 poke v+27,165:gosub 200
100 poke v+29,255:poke v+23,255:poke v+16,252
110 for i=0 to 7:read x,y:poke v+2*i,x:poke v+2*i+1,y:next:gosub 200
120 data 0,20,255,249,80,60,230,70,240,110,247,150,250,190,255,230
130 end
200 get a$:if a$="" then 200
210 return
