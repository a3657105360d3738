use super::visitor::Visitor;
fn dump(v:&Visitor, r:&str){ for r in r.split(' ') { println!("  [{r}] {}", v.read(r).join(" | ")); } }
fn go(v:&mut Visitor, ids:&str){ for id in ids.split('|') { if let Some(l)=id.strip_prefix('>'){v.enter(l);} else if let Some(k)=id.strip_prefix('^'){v.keys(k).wait(400);} else if let Some(k)=id.strip_prefix('~'){v.wait(k.parse().unwrap());} else if let Some(k)=id.strip_prefix('?'){dump(v,k);continue;} else {v.press(id);} println!("{id} => {:?}", v.heard()); } }
fn run(link:&str, ids:&str){ println!("=== {link}"); let _=std::panic::catch_unwind(||{ let mut v=Visitor::listening_to(link); go(&mut v, ids);}); }
#[test]
fn zdump(){ for l in std::fs::read_to_string("/tmp/w/reader_script").unwrap().lines(){ let (a,b)=l.split_once(' ').unwrap(); run(a,b);} }
