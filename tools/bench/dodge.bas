10 rem dodge: steer between seven drifting rocks
20 v=53248:j=56320:x=160:y=229
30 poke v+32,0:poke v+33,0:print "{clr}{wht}"
40 for i=832 to 894:poke i,255:next
50 for i=0 to 7:poke 2040+i,13:poke v+39+i,i+1:x(i)=30*i:poke v+i+i+1,40+23*i:next
60 poke v+21,255
100 for i=1 to 7:x(i)=x(i)+i and 255:poke v+i+i,x(i):next
110 k=peek(j):x=x+4*((k and 4)=0)-4*((k and 8)=0) and 255
120 y=y+4*((k and 1)=0)-4*((k and 2)=0) and 255:poke v,x:poke v+1,y
130 if peek(v+30) and 1 then y=229:h=h+1
140 t=t+1:print "{home}time";t;" hits";h:goto 100
