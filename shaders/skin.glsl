uniform mat4 p3d_ModelMatrix;

#ifdef SKINNED
uniform mat4 p3d_TransformTable[MOST_BONES];
attribute vec4 bones;
attribute vec4 weights;

mat4 to_world() {
    return p3d_ModelMatrix * (p3d_TransformTable[int(bones.x)] * weights.x + p3d_TransformTable[int(bones.y)] * weights.y
        + p3d_TransformTable[int(bones.z)] * weights.z + p3d_TransformTable[int(bones.w)] * weights.w);
}
#else
mat4 to_world() {
    return p3d_ModelMatrix;
}
#endif
