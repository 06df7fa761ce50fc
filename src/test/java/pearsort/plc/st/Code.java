package pearsort.plc.st;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongBinaryOperator;
import java.util.function.UnaryOperator;

/** Parses statements and expressions into closures over a block's variables. */
final class Code {
    private static final List<Map<String, LongBinaryOperator>> OPERATORS = List.of(
            Map.of("OR", (a, b) -> Place.fit("BOOL", a | b)),
            Map.of("AND", (a, b) -> Place.fit("BOOL", a) & Place.fit("BOOL", b)),
            Map.of("=", (a, b) -> a == b ? 1 : 0, "<>", (a, b) -> a != b ? 1 : 0),
            Map.of(
                    "<",
                    (a, b) -> a < b ? 1 : 0,
                    ">",
                    (a, b) -> a > b ? 1 : 0,
                    "<=",
                    (a, b) -> a <= b ? 1 : 0,
                    ">=",
                    (a, b) -> a >= b ? 1 : 0),
            Map.of("+", (a, b) -> a + b, "-", (a, b) -> a - b),
            Map.of("*", (a, b) -> a * b, "/", (a, b) -> a / b, "MOD", (a, b) -> a % b));

    interface Statement {
        /** @return false after RETURN */
        boolean run(Place scope);
    }

    private interface Expression {
        long of(Place scope);
    }

    private record Variable(UnaryOperator<Place> find) implements Expression {
        @Override
        public long of(Place scope) {
            return find.apply(scope).value;
        }
    }

    private final Tokens tokens;
    private final Interpreter project;

    Code(Tokens tokens, Interpreter project) {
        this.tokens = tokens;
        this.project = project;
    }

    Statement statements() {
        List<Statement> all = new ArrayList<>();
        while (!tokens.peek().matches("END_\\w+|ELSE|ELSIF")) {
            all.add(statement());
            tokens.expect(";");
        }
        return scope -> {
            for (Statement statement : all) {
                if (!statement.run(scope)) {
                    return false;
                }
            }
            return true;
        };
    }

    private Statement statement() {
        if (tokens.take("RETURN")) {
            return scope -> false;
        }
        if (tokens.take("IF")) {
            return branches();
        }
        if (tokens.take("WHILE")) {
            return loop(expression(0), "END_WHILE", scope -> {});
        }
        boolean isFor = tokens.take("FOR");
        Variable target = variable(tokens.next());
        if (tokens.take("(")) {
            Map<String, Expression> arguments = arguments();
            return scope -> {
                call(target.find().apply(scope), arguments, scope);
                return true;
            };
        }
        tokens.expect(":=");
        Expression source = expression(0);
        Statement assignment = scope -> {
            assign(target.find().apply(scope), source, scope);
            return true;
        };
        if (!isFor) {
            return assignment;
        }
        tokens.expect("TO");
        Expression last = expression(0);
        Statement loop = loop(
                scope -> target.of(scope) <= last.of(scope) ? 1 : 0,
                "END_FOR",
                scope -> target.find().apply(scope).value++);
        return scope -> {
            boolean goesOn = assignment.run(scope) && loop.run(scope);
            // The standard leaves the counter's last value open; this is matiec's.
            target.find().apply(scope).value = last.of(scope);
            return goesOn;
        };
    }

    private Statement branches() {
        Expression condition = expression(0);
        tokens.expect("THEN");
        Statement then = statements();
        Statement otherwise;
        if (tokens.take("ELSIF")) {
            otherwise = branches();
        } else {
            otherwise = tokens.take("ELSE") ? statements() : scope -> true;
            tokens.expect("END_IF");
        }
        return scope -> (Place.fit("BOOL", condition.of(scope)) != 0 ? then : otherwise).run(scope);
    }

    private Statement loop(Expression condition, String end, Consumer<Place> advance) {
        tokens.expect("DO");
        Statement body = statements();
        tokens.expect(end);
        return scope -> {
            for (; condition.of(scope) != 0; advance.accept(scope)) {
                if (!body.run(scope)) {
                    return false;
                }
            }
            return true;
        };
    }

    private static void assign(Place target, Expression source, Place scope) {
        if (source instanceof Variable variable) {
            target.copy(variable.find().apply(scope));
        } else {
            target.store(source.of(scope));
        }
    }

    private Map<String, Expression> arguments() {
        Map<String, Expression> arguments = new LinkedHashMap<>();
        do {
            String name = tokens.next();
            tokens.expect(":=");
            arguments.put(name, expression(0));
        } while (tokens.take(","));
        tokens.expect(")");
        return arguments;
    }

    private Place call(Place callee, Map<String, Expression> arguments, Place scope) {
        Interpreter.Type type = project.type(callee.type);
        arguments.forEach((name, argument) -> {
            if (type.references().contains(name)) {
                callee.members.put(name, ((Variable) argument).find().apply(scope));
            } else {
                assign(callee.member(name), argument, scope);
            }
        });
        type.body().run(callee);
        return callee;
    }

    private Expression expression(int level) {
        if (level == OPERATORS.size()) {
            return operand();
        }
        Expression whole = expression(level + 1);
        while (OPERATORS.get(level).containsKey(tokens.peek())) {
            LongBinaryOperator operator = requireNonNull(OPERATORS.get(level).get(tokens.next()));
            Expression left = whole;
            Expression right = expression(level + 1);
            whole = scope -> operator.applyAsLong(left.of(scope), right.of(scope));
        }
        return whole;
    }

    private Expression operand() {
        String word = tokens.next();
        if (word.equals("-") || word.equals("NOT")) {
            Expression operand = operand();
            return word.equals("-") ? scope -> -operand.of(scope) : scope -> 1 - Place.fit("BOOL", operand.of(scope));
        }
        if (word.equals("(")) {
            Expression inner = expression(0);
            tokens.expect(")");
            return inner;
        }
        if (word.matches("\\d+|TRUE|FALSE")) {
            long number = word.equals("TRUE") ? 1 : word.equals("FALSE") ? 0 : Long.parseLong(word);
            return scope -> number;
        }
        if (word.contains("_TO_")) {
            String[] types = word.split("_TO_", -1);
            Expression operand = operand();
            return scope -> Place.fit(types[1], Place.fit(types[0], operand.of(scope)));
        }
        if (tokens.take("(")) {
            Map<String, Expression> arguments = arguments();
            return scope -> call(project.create(word), arguments, scope).member(word).value;
        }
        return variable(word);
    }

    private Variable variable(String name) {
        Variable path = new Variable(scope -> (scope.members.containsKey(name) ? scope : project.globals).member(name));
        while (true) {
            UnaryOperator<Place> above = path.find();
            if (tokens.take(".")) {
                String member = tokens.next();
                path = new Variable(scope -> above.apply(scope).member(member));
            } else if (tokens.take("[")) {
                Expression index = expression(0);
                tokens.expect("]");
                path = new Variable(scope -> above.apply(scope).element(index.of(scope)));
            } else {
                return path;
            }
        }
    }

    /** The variable that the tokens name. */
    Place place(Place scope) {
        return variable(tokens.next()).find().apply(scope);
    }
}
