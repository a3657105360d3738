//! The statements.

use super::effect::Effect;
use super::error::{BasicError, Result};
use super::expression::Evaluator;
use super::flow::{Flow, ForLoop, LOOP_RANGE};
use super::number::{AngleUnit, Number};
use super::position::{LineId, Position};
use super::print::{self, PrintTarget};
use super::tape_statements::{read_chain, read_data_transfer};
use super::token::{self, Keyword, Token};
use super::value::Value;
use super::variables::Variable;

/// What a program can reach outside the machine.
#[derive(Clone, Copy)]
pub struct Peripherals {
    pub print_target: PrintTarget,
    pub has_recorder: bool,
}

impl Peripherals {
    fn check_recorder(self) -> Result<()> {
        if self.has_recorder {
            Ok(())
        } else {
            Err(BasicError::Tape)
        }
    }
}

/// One statement being carried out.
pub struct Statement<'a> {
    pub evaluator: Evaluator<'a>,
    pub flow: &'a mut Flow,
    pub line: LineId,
    /// Where the program goes next, if not straight on.
    pub jump: Option<Position>,
    /// What it asks of the rest of the machine.
    pub effect: Effect,
}

impl<'a> Statement<'a> {
    #[inline]
    pub fn new(evaluator: Evaluator<'a>, flow: &'a mut Flow, line: LineId) -> Self {
        Self {
            evaluator,
            flow,
            line,
            jump: None,
            effect: Effect::None,
        }
    }

    /// How far the line has been read.
    #[inline]
    pub fn position(&self) -> Position {
        Position {
            line: self.line,
            offset: self.evaluator.reader.offset,
        }
    }

    /// Carries out the next statement of the line.
    pub fn run(&mut self, peripherals: Peripherals) -> Result<()> {
        self.skip_label_and_colons();
        if self.evaluator.reader.at_line_end() {
            return Ok(());
        }
        let outcome = self.perform(peripherals);
        // Only a program's first statement can read the display.
        self.flow.display = None;
        outcome?;
        self.finish()
    }

    /// Goes on with an INPUT. An empty answer keeps the variable and skips the rest of the line.
    pub fn answer(&mut self, typed: &str) -> Result<()> {
        if typed.is_empty() {
            self.evaluator.reader.skip_line();
            return Ok(());
        }
        let variable = self.evaluator.variable()?;
        self.assign_typed(variable, typed)?;
        if self.evaluator.reader.take(',') {
            self.effect = self.ask()?;
        }
        self.finish()
    }

    /// Carries out a line that was typed at the prompt, and returns its last value, if it has one.
    pub fn calculate(&mut self, line: &[Token]) -> Result<Option<Value>> {
        match *line {
            [Token::Keyword(keyword)] => {
                self.perform_anywhere(keyword)?;
                Ok(None)
            }
            _ => self.calculations().map(Some),
        }
    }

    /// Assignments and expressions with commas between them. Returns the last value.
    fn calculations(&mut self) -> Result<Value> {
        let evaluator = &mut self.evaluator;
        loop {
            let assigns = evaluator.reader.take(Keyword::Let) || evaluator.sees_assignment();
            let value = if assigns {
                let variable = evaluator.assignment()?;
                evaluator.variables.get(variable)?
            } else {
                evaluator.result()?
            };
            if !evaluator.reader.take(',') {
                evaluator.reader.expect_line_end()?;
                return Ok(value);
            }
        }
    }

    fn skip_label_and_colons(&mut self) {
        let reader = &mut self.evaluator.reader;
        if reader.offset == 0 && reader.sees(token::QUOTE) {
            reader.quoted();
        }
        while reader.take(':') {}
    }

    /// Checks that nothing is left of the statement. An INPUT that is still asking has not ended.
    #[inline]
    fn finish(&self) -> Result<()> {
        if matches!(self.effect, Effect::Ask) || self.evaluator.reader.at_statement_end() {
            Ok(())
        } else {
            Err(BasicError::Syntax)
        }
    }

    fn perform(&mut self, peripherals: Peripherals) -> Result<()> {
        let keyword = self.evaluator.reader.take_keyword().unwrap_or(Keyword::Let);
        self.effect = match keyword {
            Keyword::Print | Keyword::Input if self.evaluator.reader.sees('#') => {
                peripherals.check_recorder()?;
                Effect::Data(read_data_transfer(keyword, &mut self.evaluator)?)
            }
            Keyword::Chain => {
                peripherals.check_recorder()?;
                read_chain(&mut self.evaluator)?
            }
            Keyword::Print => match peripherals.print_target {
                PrintTarget::Display => self.show(PrintTarget::Display, Effect::Print)?,
                PrintTarget::Paper => self.show(PrintTarget::Paper, Effect::PrintOnPaper)?,
            },
            Keyword::Pause => self.show(PrintTarget::Display, Effect::Pause)?,
            Keyword::Input => self.ask()?,
            Keyword::Beep => self.beep()?,
            Keyword::Stop => Effect::Stop,
            Keyword::End => Effect::End,
            Keyword::If => return self.condition(peripherals),
            _ => return self.perform_silently(keyword),
        };
        Ok(())
    }

    /// The statements that need neither the display, the keyboard nor the beeper.
    fn perform_silently(&mut self, keyword: Keyword) -> Result<()> {
        match keyword {
            Keyword::Let => self.assignments()?,
            Keyword::Using => self.flow.format = print::read_format(&mut self.evaluator)?,
            Keyword::Goto => self.go_to()?,
            Keyword::Gosub => {
                self.go_to()?;
                self.flow.push_return(self.position())?;
            }
            Keyword::Return => self.jump = Some(self.flow.pop_return()?),
            Keyword::For => self.open_loop()?,
            Keyword::Next => self.repeat_loop()?,
            Keyword::Aread => self.read_display()?,
            Keyword::Rem => self.evaluator.reader.skip_line(),
            _ => self.perform_anywhere(keyword)?,
        }
        Ok(())
    }

    /// The statements that also work at the prompt.
    fn perform_anywhere(&mut self, keyword: Keyword) -> Result<()> {
        match keyword {
            Keyword::Clear => self.evaluator.variables.clear(),
            Keyword::Degree => *self.evaluator.angle = AngleUnit::Degree,
            Keyword::Radian => *self.evaluator.angle = AngleUnit::Radian,
            Keyword::Grad => *self.evaluator.angle = AngleUnit::Grad,
            _ => return Err(BasicError::Syntax),
        }
        Ok(())
    }

    fn assignments(&mut self) -> Result<()> {
        self.evaluator.assignment()?;
        while self.evaluator.reader.take(',') {
            self.evaluator.assignment()?;
        }
        Ok(())
    }

    /// PRINT or PAUSE. With no items, neither shows anything.
    fn show(&mut self, target: PrintTarget, effect: fn(String) -> Effect) -> Result<Effect> {
        match print::compose(&mut self.evaluator, &mut self.flow.format, target)? {
            Some(text) => Ok(effect(text)),
            None => Ok(Effect::None),
        }
    }

    /// A count that is negative, or absurdly large, makes no beep.
    fn beep(&mut self) -> Result<Effect> {
        let count = self.evaluator.whole()?;
        Ok(Effect::Beep(u32::try_from(count).unwrap_or(0)))
    }

    fn go_to(&mut self) -> Result<()> {
        let target = self.evaluator.result()?;
        let line = self.evaluator.program.find_from(self.line.part, &target)?;
        self.jump = Some(Position::start_of(line));
        Ok(())
    }

    /// IF. A condition that does not hold skips the rest of the line.
    fn condition(&mut self, peripherals: Peripherals) -> Result<()> {
        let holds = match self.evaluator.value()? {
            Value::Number(number) => number.is_positive(),
            Value::Text(text) => !text.is_empty(),
        };
        let reader = &mut self.evaluator.reader;
        // An assignment needs its LET here: without it, it is read as more of the condition.
        if reader.at_statement_end() || reader.sees_letter() {
            return Err(BasicError::Syntax);
        }
        if !holds {
            reader.skip_line();
            return Ok(());
        }
        if reader.take(Keyword::Then) {
            return self.go_to();
        }
        self.perform(peripherals)
    }

    /// FOR. The body always runs at least once.
    fn open_loop(&mut self) -> Result<()> {
        let counter = self.evaluator.variable()?;
        self.evaluator.reader.expect('=')?;
        let first = self.evaluator.result()?;
        self.evaluator.variables.set(counter, first)?;

        self.evaluator.reader.expect(Keyword::To)?;
        let limit = self.loop_number()?;
        let step = if self.evaluator.reader.take(Keyword::Step) {
            self.loop_number()?
        } else {
            1
        };
        if step == 0 || counter.is_text {
            return Err(BasicError::Syntax);
        }
        self.flow.open_loop(ForLoop {
            counter: counter.index,
            limit,
            step,
            body: self.position(),
        })
    }

    /// A loop's limit or step.
    fn loop_number(&mut self) -> Result<i16> {
        match i16::try_from(self.evaluator.whole()?) {
            Ok(number) if LOOP_RANGE.contains(&number) => Ok(number),
            _ => Err(BasicError::Syntax),
        }
    }

    /// NEXT. After the last pass the counter keeps its last value.
    fn repeat_loop(&mut self) -> Result<()> {
        let counter = self.evaluator.variable()?;
        let Some(for_loop) = self.flow.close_loop(counter.index) else {
            return Err(BasicError::Nesting);
        };
        let value = self.evaluator.variables.number(counter.index)?;
        let Some(next) = for_loop.value_after(value)? else {
            return Ok(());
        };
        self.evaluator.variables.set(counter, Value::Number(next))?;
        self.jump = Some(for_loop.body);
        self.flow.open_loop(for_loop)
    }

    /// AREAD.
    fn read_display(&mut self) -> Result<()> {
        let variable = self.evaluator.variable()?;
        match self.flow.display.take() {
            Some(Value::Text(typed)) => self.assign_typed(variable, &typed),
            Some(Value::Number(number)) => self.assign_typed(variable, number.shown().trim()),
            None => Ok(()),
        }
    }

    /// Passes the question for INPUT's next variable, and stops in front of that variable.
    fn ask(&mut self) -> Result<Effect> {
        let reader = &mut self.evaluator.reader;
        if reader.quoted().is_some() && !reader.take(';') {
            reader.expect(',')?;
        }

        // A bad variable is an error before anything is asked.
        let before_variable = reader.offset;
        self.evaluator.variable()?;
        self.evaluator.reader.offset = before_variable;
        Ok(Effect::Ask)
    }

    /// A string variable takes the typing as it is, and a numeric one takes its value as an
    /// expression.
    fn assign_typed(&mut self, variable: Variable, typed: &str) -> Result<()> {
        let value = if variable.is_text {
            Value::text(typed)
        } else if typed.is_empty() {
            Value::Number(Number::ZERO)
        } else {
            self.evaluator.result_of(&token::tokenise(typed))?
        };
        self.evaluator.variables.set(variable, value)
    }
}
