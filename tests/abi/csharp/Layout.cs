// The C# structs lie as the frozen list says, which a Rust test holds to the C compiler, and every import binds.

using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

var faults = 0;
var fields = File.ReadLines(Path.Combine(AppContext.BaseDirectory, "frozen.txt"))
    .Select(line => line.Split(' '))
    .Where(words => words[0] == "field")
    .ToList();
foreach (var frozen in fields.GroupBy(words => words[1]))
{
    var type = Type.GetType("Carom." + frozen.Key, throwOnError: true);
    foreach (var words in frozen)
    {
        Expect($"the offset of {type.Name}.{words[3]}", (int)Marshal.OffsetOf(type, words[3]), int.Parse(words[2]));
    }
    var size = frozen.Sum(words => Marshal.SizeOf(type.GetField(words[3]).FieldType));
    Expect($"the size of {type.Name}", Marshal.SizeOf(type), size);
}
Array.ForEach(typeof(Carom.Native).GetMethods(BindingFlags.NonPublic | BindingFlags.Static), Marshal.Prelink);
Console.WriteLine($"{fields.Count} fields checked, {faults} wrong");
return fields.Count > 0 && faults == 0 ? 0 : 1;

void Expect(string what, int found, int wanted)
{
    if (found != wanted)
    {
        Console.WriteLine($"{what} is {found}, not {wanted}");
        faults++;
    }
}
