namespace UnityEngine
{
    // Unused, but here so that a clash with Carom's names fails to compile, as it would in Unity.
    public class Material : Object { }

    public class Joint : Component { }
}
