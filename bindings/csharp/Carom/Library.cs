using System;
using System.Runtime.InteropServices;
using static Carom.Native;

namespace Carom
{
    /// <summary>The native library.</summary>
    public static unsafe class Library
    {
        private static volatile bool checkedAlready;

#if NETCOREAPP3_0_OR_GREATER
        static Library() => NativeLibrary.SetDllImportResolver(typeof(Library).Assembly, (name, assembly, search) =>
        {
            var path = Environment.GetEnvironmentVariable("CAROM_LIBRARY");
            return name == Native.Library && !string.IsNullOrEmpty(path) ? NativeLibrary.Load(path) : IntPtr.Zero;
        });
#endif

        /// <summary>Its release, such as "1.2.3".</summary>
        public static string Version
        {
            get
            {
                Require();
                return Marshal.PtrToStringUTF8((IntPtr)carom_library_get_version());
            }
        }

        /// <summary>
        /// Loads the library and checks its version. Comes before any native call that needs no world.
        /// </summary>
        internal static void Require()
        {
            if (!checkedAlready)
            {
                CheckVersion(LoadedVersion());
                checkedAlready = true;
            }
        }

        internal static void CheckVersion(uint version)
        {
            if (version < CAROM_ABI_VERSION)
            {
                throw new CaromException(
                    $"the native library has ABI version {version}, but this binding needs {CAROM_ABI_VERSION}");
            }
        }

        private static uint LoadedVersion()
        {
            try
            {
                return carom_library_get_abi_version();
            }
            catch (DllNotFoundException error)
            {
                throw new DllNotFoundException(
                    "cannot load Carom's native library (libcarom.so, libcarom.dylib or carom.dll): put it beside the "
                    + $"program or, on .NET, set CAROM_LIBRARY to its full path. {error.Message}", error);
            }
        }
    }
}
