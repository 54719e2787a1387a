"""Prints the Python reference. It reads the source and does not import it, so no library need be built."""

import ast
from collections.abc import Iterator
from pathlib import Path

import page

PACKAGE = Path("bindings/python/carom")

Definitions = dict[str, ast.stmt]


def parse(path: Path) -> ast.Module:
    return ast.parse(path.read_text(encoding="utf-8"))


def name_of(node: ast.stmt) -> str:
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return ""


def exported(module: ast.Module) -> list[str]:
    names = [name_of(node) for node in module.body if isinstance(node, ast.ClassDef | ast.FunctionDef)]
    for node in module.body:
        if isinstance(node, ast.Assign) and name_of(node) == "__all__":
            names = ast.literal_eval(node.value)
    return sorted(name for name in names if not name.startswith("_"))


def signature(function: ast.FunctionDef, name: str) -> str:
    arguments = ast.unparse(function.args)
    if arguments.split(", ")[0] in ("self", "cls"):
        arguments = arguments.partition(", ")[2]
    result = ast.unparse(function.returns) if function.returns else "None"
    return f"{name}({arguments})" + ("" if result == "None" else f" -> {result}")


def bodies(definition: ast.ClassDef, known: Definitions, public: list[str]) -> Iterator[list[ast.stmt]]:
    """The class's own statements, and those of its bases that have no section of their own."""
    yield definition.body
    for name in map(ast.unparse, definition.bases):
        base = known.get(name.partition("[")[0])
        if isinstance(base, ast.ClassDef) and name not in public:
            yield from bodies(base, known, public)


def docstring_after(node: ast.stmt, body: list[ast.stmt]) -> str:
    match body[body.index(node) + 1 :]:
        case [ast.Expr(value=ast.Constant(value=str(text))), *_]:
            return text
    return ""


def setting(node: ast.stmt, known: Definitions) -> tuple[str, str] | None:
    """An attribute made by `Setting(codec, setter, doc)`. The codec's annotation starts with the type that is read."""
    match node:
        case ast.Assign(value=ast.Call(func=ast.Name(id="Setting"), args=[ast.Attribute(attr=codec), _, doc, *_])):
            match known[codec]:
                case ast.AnnAssign(annotation=ast.Subscript(slice=ast.Tuple(elts=[read, _]))):
                    return f"{name_of(node)}: {ast.unparse(read)}", f"{ast.literal_eval(doc)} Can be set."
    return None


def print_class(definition: ast.ClassDef, known: Definitions, public: list[str]) -> None:
    page.paragraph(ast.get_docstring(definition) or "")
    if parents := [f"`{name}`" for name in map(ast.unparse, definition.bases) if name in public or "Error" in name]:
        page.paragraph(f"Derives from {' and '.join(parents)}.")
    attributes: dict[str, tuple[str, str]] = {}
    methods: dict[str, ast.FunctionDef] = {}
    for body in bodies(definition, known, public):
        writable = {name_of(node) for node in body if any(mark.endswith(".setter") for mark in decorators(node))}
        for node in body:
            name = name_of(node)
            if not name or (name.startswith("_") and name != "__init__") or name in attributes or name in methods:
                continue
            if isinstance(node, ast.FunctionDef) and node.returns and any("property" in m for m in decorators(node)):
                meaning = ast.get_docstring(node) or ""
                meaning += " Can be set." if name in writable and "can be set" not in meaning else ""
                attributes[name] = (f"{name}: {ast.unparse(node.returns)}", meaning)
            elif isinstance(node, ast.FunctionDef):
                if "overload" not in decorators(node):
                    methods[name] = node
            else:
                attributes[name] = setting(node, known) or (ast.unparse(node), docstring_after(node, body))
    # A constructor that takes the private `Core` is only for a world to call.
    constructor = methods.pop("__init__", None)
    if constructor and not any(ast.unparse(a).endswith(": Core") for a in constructor.args.args):
        page.code("python", signature(constructor, definition.name))
        page.paragraph(ast.get_docstring(constructor) or "")
    page.table("attribute", attributes.values())
    for name, method in sorted(methods.items()):
        print(f"\n### {definition.name}.{name}")
        page.code("python", "".join(f"@{mark}\n" for mark in decorators(method)) + signature(method, name))
        page.paragraph(ast.get_docstring(method) or "")


def decorators(node: ast.stmt) -> list[str]:
    return [ast.unparse(mark) for mark in node.decorator_list] if isinstance(node, ast.FunctionDef) else []


def main() -> None:
    # The public modules, each by its own file.
    files = {"carom": PACKAGE / "__init__.py"}
    for path in sorted([*PACKAGE.glob("[a-z]*.py"), *PACKAGE.glob("[a-z]*/__init__.py")]):
        files[f"carom.{path.relative_to(PACKAGE).parts[0].removesuffix('.py')}"] = path
    names = {
        package: [name for name in exported(parse(path)) if f"{package}.{name}" not in files]
        for package, path in files.items()
    }
    sections = [f"{package}.{name}" for package in files for name in names[package]]
    page.start("Python", "the package's docstrings", "python.md", sections)
    for package, own in files.items():
        # A module's own definitions come last, and so hide any of the same name in the private ones.
        modules = [parse(path) for path in [*sorted(own.parent.glob("_*.py")), own] if path.name != "_native.py"]
        known = {name_of(node): node for module in modules for node in module.body}
        for name in names[package]:
            print(f"\n## {package}.{name}")
            match known[name]:
                case ast.ClassDef() as definition:
                    print_class(definition, known, names[package])
                case ast.FunctionDef() as function:
                    page.code("python", signature(function, name))
                    page.paragraph(ast.get_docstring(function) or "")
                case alias:
                    page.code("python", ast.unparse(alias))
                    page.paragraph(next(docstring_after(alias, m.body) for m in modules if alias in m.body))


main()
