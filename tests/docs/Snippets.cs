// Compiles each file that is named as a whole C# 9 program, and runs it. One process does all, since starting the
// compiler takes far longer than compiling.

using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

var assemblies = ((string)AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES")).Split(Path.PathSeparator);
var references = assemblies.Select(path => MetadataReference.CreateFromFile(path)).ToArray();
var language = new CSharpParseOptions(LanguageVersion.CSharp9);
var options = new CSharpCompilationOptions(OutputKind.ConsoleApplication)
    .WithGeneralDiagnosticOption(ReportDiagnostic.Error);

var problems = args.Select(path => (Name: Path.GetFileName(path), Text: Problem(path)))
    .Where(p => p.Text != null).ToList();
problems.ForEach(problem => Console.Error.WriteLine($"{problem.Name}: {problem.Text}"));
return problems.Count == 0 ? 0 : 1;

string Problem(string path)
{
    var source = CSharpSyntaxTree.ParseText(File.ReadAllText(path), language);
    var program = CSharpCompilation.Create(Path.GetFileName(path), new[] { source }, references, options);
    using var image = new MemoryStream();
    var result = program.Emit(image);
    if (!result.Success)
    {
        return string.Join("\n", result.Diagnostics.Where(found => found.Severity == DiagnosticSeverity.Error));
    }
    var main = Assembly.Load(image.ToArray()).EntryPoint;
    try
    {
        var status = main.Invoke(null, main.GetParameters().Select(_ => (object)new string[0]).ToArray());
        return status is null or 0 ? null : $"it returned {status}";
    }
    catch (TargetInvocationException error)
    {
        return error.InnerException.ToString();
    }
}
