' Land on the Moon. Each second you burn from 0 to 30 units of fuel; 5 holds your speed.
10 "L":H=500,V=50,F=120:USING "####"
20 PRINT "H";H;" V";V;" FUEL";F
30 B=0:IF F INPUT "BURN? ";B
40 B=INT ABS B:IF B>30 LET B=30
50 IF B>F LET B=F
60 F=F-B,W=V+5-B,H=H-(V+W)/2,V=W
70 IF H THEN 20
80 IF V<=5 BEEP 1:PRINT "A SOFT LANDING!":END
90 BEEP 3:PRINT "CRASHED AT SPEED";V
